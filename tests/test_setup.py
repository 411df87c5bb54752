import pytest

from scripts.run import refusal


@pytest.mark.parametrize(
    ("python", "system", "machine", "glibc", "words"),
    [
        ((3, 11), "Linux", "x86_64", "2.31", ""),
        ((3, 14), "Linux", "aarch64", "2.36", ""),
        ((3, 13), "Windows", "AMD64", "", ""),
        ((3, 12), "Darwin", "x86_64", "", ""),
        ((3, 10), "Darwin", "arm64", "", "needs 3.11 to 3.14"),
        ((3, 15), "Linux", "x86_64", "2.41", "needs 3.11 to 3.14"),
        ((3, 13), "Linux", "x86_64", "2.34", "needs 3.11 to 3.12"),
        ((3, 12), "Linux", "x86_64", "", "no glibc"),
        ((3, 12), "Linux", "aarch64", "2.31", "glibc 2.31"),
        ((3, 12), "Windows", "ARM64", "", "no wheels"),
    ],
)
def test_a_system_without_wheels_is_told_before_any_download(python, system, machine, glibc, words):
    found = refusal(python, system, machine, glibc)
    assert (words in found, bool(found)) == (True, bool(words))
