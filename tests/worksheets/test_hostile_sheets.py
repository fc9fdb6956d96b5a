import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workings.worksheets.reading import worksheet_or_refusal

SCRAPS = [*'\n\n,\t;|"#*_ $\0①²', "1. ", "(b) ", "第二题", "Solve 2x = 8", "答案", "Problem", "%PDF-", "PK\x03\x04"]
TEXTS = st.lists(st.sampled_from(SCRAPS), max_size=20).map(lambda scraps: "".join(scraps).encode())


@pytest.mark.parametrize("suffix", [".docx", ".md", ".csv"])
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(content=TEXTS | st.binary(max_size=40))
def test_any_file_gives_problems_or_a_reason(tmp_path_factory, suffix, content):
    path = tmp_path_factory.getbasetemp() / f"hostile{suffix}"
    path.write_bytes(content)
    result = worksheet_or_refusal(path)
    assert result if isinstance(result, str) else result.problems
