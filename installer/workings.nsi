; Setup.exe, for one user and with no administrator. building/windows.py gives the ${SETTINGS}.
; The user's data is in $LOCALAPPDATA\Workings, which nothing here touches.

Target ${TARGET}
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Workings"
!define IN_USE 3 ; an exit status, after NSIS's own 1 and 2

Name "Workings"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Workings"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
BrandingText "Workings ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Workings.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString CloseFirst ${LANG_ENGLISH} "Workings is open. Close it, then choose Retry."
LangString CloseFirst ${LANG_SIMPCHINESE} "Workings 正在运行。请先关闭它，再点击“重试”。"
LangString DataStays ${LANG_ENGLISH} "Workings will be removed. Your history, settings and corrections will be kept."
LangString DataStays ${LANG_SIMPCHINESE} "即将卸载 Workings。历史记录、设置和更正都会保留。"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since /D= may have put Workings in a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Workings.exe
  !insertmacro WaitUntilClosed workings-cli.exe
  ${If} ${FileExists} "$INSTDIR\Workings.exe"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Workings.exe"
  Delete "$INSTDIR\Workings.pkg"
  Delete "$INSTDIR\workings-cli.exe"
  Delete "$INSTDIR\workings-cli.pkg"
!macroend

Section
  !insertmacro RemoveProgram ; or files of the old version would be imported by the new
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Workings.lnk" "$INSTDIR\Workings.exe"
  CreateShortcut "$DESKTOP\Workings.lnk" "$INSTDIR\Workings.exe"
  WriteRegStr HKCU "${KEY}" "DisplayName" "Workings"
  WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${KEY}" "DisplayIcon" "$INSTDIR\Workings.exe"
  WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Workings.lnk"
  Delete "$DESKTOP\Workings.lnk"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
