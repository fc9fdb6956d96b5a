"""The look of each kind of widget. `$names` are colours of the theme; `zp` are pixels that follow the zoom."""

STYLE = """
QWidget { font-size: 15zp; }
QScrollArea, QTextEdit, #column { background: transparent; border: none; }
QDialog QTextEdit, QPlainTextEdit, QLineEdit { background: $card; border: 1px solid $handle; border-radius: 8px;
                                               padding: 4px 6px; }
QDialog QTextEdit[readOnly="true"] { background: transparent; border: none; padding: 0; }
QPlainTextEdit:focus, QLineEdit:focus { border-color: $accent; }
QSplitter::handle { background: transparent; }
QStatusBar QLabel { color: $muted; font-size: 13zp; padding: 0 14px 4px 14px; }
QStatusBar QLabel#notice { color: $doubt; }
QStatusBar QLabel#news { color: $ink; font-weight: 600; }
QStatusBar::item { border: none; }
QToolTip { background: $card; color: $ink; border: 1px solid $handle; font-size: 13zp; }

QMenuBar { background: $page; font-size: 14zp; padding: 2px 8px 0 8px; }
QMenuBar::item { background: transparent; padding: 4px 9px; border-radius: 6px; }
QMenuBar::item:selected { background: $accent; color: $on_accent; }
QMenu { background: $card; border: 1px solid $handle; font-size: 14zp; padding: 4px; }
QMenu::item { padding: 5px 18px 5px 10px; border-radius: 4px; }
QMenu::item:selected { background: $accent; color: $on_accent; }
QMenu::item:disabled { color: $faint; }
QMenu::separator { background: $rule; height: 1px; margin: 4px 6px; }

#card, #example { background: $card; border: 1px solid $rule; border-radius: 12px; }
#example:hover, #example:focus { background: $accent_wash; border-color: $accent; }
#title { font-size: 24zp; font-weight: 600; }
#heading { font-size: 16zp; font-weight: 600; }
#topic { color: $accent; font-size: 13zp; font-weight: 600; }
#muted { color: $muted; }
#small { color: $muted; font-size: 13zp; }
#warning { color: $doubt; font-size: 13zp; }
#rule { background: $rule; }
#sentence_swatch { background: $sentence_tint; border-radius: 3px; }
#context_swatch { background: $context_tint; border-radius: 3px; }

#problem { background: $card; border: 2px solid $rule; border-radius: 12px; padding: 6px 8px; font-size: 17zp; }
#problem:focus { border-color: $accent; }
#solve { background: $accent; color: $on_accent; border: 2px solid $accent; border-radius: 12px;
         font-size: 17zp; font-weight: 600; min-width: 96zp; min-height: 48px; outline: none; }
#solve:hover { background: $accent_strong; }
#solve:focus { border-color: $ink; }
#solve:disabled { background: $well; border-color: $rule; color: $faint; }
#solve[working="true"] { background: $card; color: $accent; }

#primary, #secondary { border: 2px solid $accent; border-radius: 8px; font-size: 14zp; font-weight: 600;
                       padding: 5px 12px; outline: none; }
#primary { background: $accent; color: $on_accent; }
#primary:hover { background: $accent_strong; }
#secondary { background: $card; color: $accent_strong; border: 1px solid $handle; padding: 6px 13px; }
#secondary:hover { background: $accent_wash; border-color: $accent; }
#primary:focus, #secondary:focus { border: 2px solid $ink; padding: 5px 12px; }
#primary:disabled, #secondary:disabled { background: $well; border-color: $rule; color: $faint; }
#quiet, #fix, #symbol { color: $accent_strong; background: transparent; border: 2px solid transparent;
                        border-radius: 6px; font-size: 13zp; padding: 1px 5px; outline: none; }
#symbol { background: $card; border: 1px solid $rule; font-size: 16zp; min-width: 20zp; padding: 3px 5px; }
#fix { font-size: 16zp; padding: 0 3px; }
#quiet:hover, #fix:hover, #quiet:checked, #symbol:hover { background: $accent_wash; }
#quiet:focus, #fix:focus, #symbol:focus { border-color: $accent; background: $accent_wash; }
#quiet:disabled, #fix:disabled { color: $faint; }

QTabWidget::pane { border: none; }
QTabBar { outline: none; }
QTabBar::tab { background: transparent; color: $muted; border: none; border-bottom: 3px solid transparent;
               font-size: 16zp; font-weight: 600; padding: 0 4px 5px 4px; margin: 0 10px 8px 0; }
QTabBar::tab:hover { color: $accent; }
QTabBar::tab:selected { color: $ink; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { background: $accent_wash; border-bottom-color: $ink; }
QTabBar::tab:disabled { color: $faint; }

#history { background: transparent; border: none; font-size: 14zp; outline: none; }
#history::item { border: 1px solid transparent; border-radius: 8px; padding: 4px; }
#history::item:hover, #history::item:selected { background: $accent_wash; color: $ink; }
#history::item:focus { border-color: $accent; }
QCheckBox { font-size: 14zp; spacing: 6px; border: 2px solid transparent; border-radius: 6px; outline: none; }
QCheckBox::indicator, QRadioButton::indicator { width: 14zp; height: 14zp; }
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked { width: 12zp; height: 12zp; background: $card;
                                                                    border: 1px solid $muted; border-radius: 2px; }
QRadioButton::indicator:unchecked { border-radius: 6zp; }
QRadioButton::indicator:checked { width: 6zp; height: 6zp; background: $card; border: 4zp solid $accent;
                                  border-radius: 6zp; }
QCheckBox:focus { border-color: $accent; }
#search { font-size: 14zp; }

#sentence { font-size: 16zp; }
#forms, QDialog QTextEdit#forms { background: $well; border: 1px solid $well; border-radius: 8px; font-size: 13zp; }
#forms:focus, QDialog QTextEdit#forms:focus { border-color: $accent; }
#number { background: $accent_wash; color: $accent; border-radius: 11zp; font-size: 13zp; font-weight: 600;
          min-width: 24zp; max-width: 24zp; min-height: 24zp; max-height: 24zp; }
#fold { color: $accent; background: transparent; border: 1px solid transparent; border-radius: 6px;
        font-size: 13zp; padding: 2px 0; text-align: left; outline: none; }
#fold:hover { color: $accent_strong; }
#fold:focus { border-color: $accent; }
#substeps { border: none; border-left: 2px solid $rule; }

#choice { background: $card; border: 1px solid $handle; border-radius: 8px; outline: none; }
#choice:hover, #choice:focus { background: $accent_wash; border-color: $accent; }
#choice QLabel { color: $accent_strong; font-size: 14zp; }
#choice QLabel:disabled { color: $muted; }
#quotation { border: none; border-left: 2px solid $doubt; }
#confirmed { font-size: 14zp; }
#method { color: $muted; background: transparent; border: 1px solid $rule; border-radius: 11px;
          font-size: 13zp; padding: 3px 9px; outline: none; }
#method:hover { color: $accent; border-color: $accent; }
#method:checked { color: $accent_strong; background: $accent_wash; border-color: $accent; }
#method:focus { border: 2px solid $accent; padding: 2px 8px; }

#verdict { font-size: 13zp; font-weight: 600; }
#move { font-weight: 600; }
#statement { font-size: 19zp; font-weight: 600; }
#answer { border-radius: 10px; }
#answer[tone="good"] { background: $good_wash; border: ${outline}px solid $good; }
#answer[tone="good"] #verdict { color: $good; }
#answer[tone="doubt"] { background: $doubt_wash; border: ${outline}px solid $doubt; }
#answer[tone="doubt"] #verdict { color: $doubt; }
#answer[tone="bad"] { background: $bad_wash; border: ${outline}px solid $bad; }
#answer[tone="bad"] #verdict { color: $bad; }
#answer[tone="plain"] { background: $accent_wash; border: ${outline}px solid $accent; }
#answer[tone="plain"] #verdict { color: $accent; }

QProgressBar { background: $rule; border: none; max-height: 4px; }
QProgressBar::chunk { background: $accent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $handle; border-radius: 3px; margin: 2px; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""
