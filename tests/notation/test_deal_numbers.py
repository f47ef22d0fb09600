import pytest

from freecell import InputError
from freecell.notation import is_deal_number, read_deal_number, read_deals


@pytest.mark.parametrize(
    "text",
    ["11982", "#11982", "11,982", "11 982", "11.982", "11\u202f982", " # 11982\n", "Game #11982"],
)
def test_a_deal_number_is_read_as_people_type_it(text):
    assert read_deal_number(text) == 11982


def test_the_last_deal_is_read_with_its_commas():
    assert read_deal_number("8,589,934,591") == 2**33 - 1


@pytest.mark.parametrize("text", ["", "x", "-1", "1.5", "1,2", "11,98", "1 000,000", "1e3", "٣"])
def test_other_text_is_not_a_deal_number(text):
    assert not is_deal_number(text)
    with pytest.raises(InputError, match="is not a deal number"):
        read_deal_number(text)


@pytest.mark.parametrize("text", ["0", "8589934592", "10000000000", "9" * 50_000], ids=len)
def test_a_number_out_of_range_is_told_the_range(text):
    assert is_deal_number(text)
    with pytest.raises(InputError, match="1 to 8,589,934,591"):
        read_deal_number(text)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("5,17,100-200", [(5, 5), (17, 17), (100, 200)]),
        ("#5, #17 – #20,", [(5, 5), (17, 20)]),
        ("5\r\n17\r\n\r\n", [(5, 5), (17, 17)]),
        ("1-5\r17\r", [(1, 5), (17, 17)]),
        ("100,200", [(100, 100), (200, 200)]),
        ("1-32,000", [(1, 32_000)]),
        ("1-32 000", [(1, 32_000)]),
        ("1,000-1,000,000", [(1000, 1_000_000)]),
        ("500-1,500", [(500, 1500)]),
    ],
)
def test_a_list_holds_deals_and_ranges(text, ends):
    assert [(each[0], each[-1]) for each in read_deals(text)] == ends


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no deals"),
        ("9-5", "runs backwards"),
        ("1-", "not a range"),
        ("1-2-3", "not a range"),
        ("0-5", "numbered 1 to"),
        ("5,x", "`x` is not a deal number"),
        ("5,1-32,000", "without them"),
    ],
)
def test_a_bad_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_deals(text)
