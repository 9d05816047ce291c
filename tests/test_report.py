"""What the report's page says, and what it keeps to itself."""

import re
from html import unescape

import duckdb
import numpy as np
import pandas as pd
import pytest
from tables import FLAGS, audit, loans, two_by_two

import evenhand
from evenhand.report.figures import FILTERS, About, coarse
from evenhand.report.quotations import quoted_settings, quoted_sql


def page(results, folder, **options):
    return results.report(folder / "report.html", **options).read_text(encoding="utf-8")


def words(html, section=None):
    """The text of the page, or of one section."""
    if section:
        html = re.search(f'<section id="{section}">(.*?)</section>', html, re.S)[1]
    html = re.sub(r"<(style|script)>.*?</\1>", "", html, flags=re.S)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def without_the_run(html):
    return re.sub(r"[0-9a-f]{64}|\d\d:\d\d", "", html)


def people(race, n, n_adverse, **columns):
    outcome = ["denied"] * n_adverse + ["granted"] * (n - n_adverse)
    place = np.resize(["town", "town", "farm"], n)
    return pd.DataFrame({"race": race, "outcome": outcome, "place": place, **columns})


def test_the_first_screen_of_berkeley(data, tmp_path):
    question = {"protected": "sex=female", "adverse": "outcome=rejected", "count": "applicants"}
    text = words(page(evenhand.audit(data / "berkeley.csv", **question), tmp_path))
    first_screen = text.partition("Groups Findings")[0]
    assert "4,526 records" in first_screen
    assert "69.6% 55.5% adverse impact accounted for by department" in first_screen
    assert "sex=female 1,278 557 1,835 69.6% everyone else 1,493 1,198 2,691 55.5%" in text
    assert "department 0.90 0.77 to 1.06 yes" in text
    assert "A 17.6% (19 of 108) 37.9% (313 of 825)" in text


def test_the_page_is_the_same_whatever_a_small_group_holds(tmp_path):
    """So nothing in it, whether text, chart or attribute, can give that group away."""

    def report(n, n_adverse):
        table = pd.concat(
            [people("a", 601, 120), people("b", 403, 200), people("rare", n, n_adverse)]
        )
        groups = {"race": {"column": "race", "reference": "a"}}
        table["truth"] = table.place == "farm"
        return audit(table, groups=groups, truth="truth", rules={"max_length": 1})

    audits = report(1, 0), report(9, 2)
    first, second = (without_the_run(page(results, tmp_path)) for results in audits)
    assert first == second
    assert "About 1,000 records" in words(first)
    assert "race=b 403 200 49.6%" in words(first)
    assert "race=rare withheld" in words(first)
    assert "race=rare 9 2 22.2%" in words(page(audits[1], tmp_path, min_group=0))


def test_a_second_grouping_does_not_give_a_small_group_back(tmp_path):
    """Women and men add up to everyone, so one more group can only be given roughly."""
    parts = [people("a", 601, 120), people("b", 403, 200), people("rare", 4, 3)]
    table = pd.concat(parts).assign(sex=np.resize(list("ffmmmmm"), 1008))
    groups = {"race": {"column": "race", "reference": "a"}, "women": "sex=f"}
    text = words(page(audit(table, groups=groups), tmp_path))
    assert "race=b 403 200" in text
    assert "everyone else 720" in text
    assert "women sex = f about 280" in text
    assert not re.search(r"\b(288|1,008)\b", text)


def test_a_second_grouping_does_not_give_away_one_of_unknown_group(tmp_path):
    """The races less women and men would be that person, with their decision."""
    table = pd.concat([people("a", 601, 120), people("b", 403, 200)])
    table["sex"] = [None, *np.resize(list("ffmmmmm"), 1003)]
    groups = {"race": {"column": "race", "reference": "a"}, "women": "sex=f"}
    text = words(page(audit(table, groups=groups, rules=False), tmp_path))
    assert "race=b 403 200" in text
    assert "women sex = f about 290" in text


def test_small_parts_of_a_large_group(tmp_path):
    table = pd.concat(
        [
            two_by_two(200, 40, 200, 40, desk="one"),
            two_by_two(100, 20, 100, 20, desk="two"),
            two_by_two(8, 8, 60, 0, desk="secret"),
        ]
    )
    results = audit(table)
    assert list(results.table("findings").context) == ["desk = secret"]
    text = words(page(results, tmp_path))
    assert "1 finding is withheld" in text
    assert "secret" not in text


def test_strata_and_findings_leave_no_small_remainder(tmp_path):
    table = pd.concat(
        [
            two_by_two(211, 150, 223, 40, desk="one"),
            two_by_two(107, 80, 113, 20, desk="two"),
            two_by_two(3, 2, 57, 10, desk="three"),
        ]
    )
    text = words(page(audit(table, contexts={"most": "desk != 'three'"}), tmp_path))
    assert "(150 of 211)" in text
    assert "most sex=f about 70% about 20%" in text
    assert not re.search(r"\b(107|318)\b", text)


def test_two_groupings_give_away_no_one_in_a_part(tmp_path):
    """In grade x, women and men less the races a and b would be one woman, with her pay."""
    rows = [
        (sex, race, grade, 5000 + i, "denied" if grade + sex == "xf" or race == "b" else "granted")
        for sex in "fm"
        for race, grade in ["ax", "ay", "bx", "by", "cy"]
        for i in range(21)
    ]
    columns = ["sex", "race", "grade", "pay", "outcome"]
    results = audit(
        pd.DataFrame([*rows, ("f", "c", "x", 9000, "denied")], columns=columns),
        groups={"women": "sex=f", "race": {"column": "race", "reference": "a"}},
        score={"column": "pay", "worse": "lower"},
        worker_categories=["grade"],
        contexts={"juniors": "grade = 'x'"},
        use=["grade"],
    )
    masked, whole = (page(results, tmp_path, min_group=least) for least in (10, 0))
    assert [words(html, "pay").count("grade = x") for html in (masked, whole)] == [1, 3]
    assert "juniors women 100.0% (43 of 43) 50.0% (21 of 42)" in words(masked)
    assert "juniors race=b about 100% about 50%" in words(masked)


def test_two_findings_leave_no_one_over(tmp_path):
    """The 161 women less those at desks one and two would be one woman, with her decision."""
    table = pd.concat(
        [
            two_by_two(100, 90, 100, 10, desk="one"),
            two_by_two(60, 30, 2000, 100, desk="two"),
            two_by_two(1, 1, 3000, 2900, desk="three"),
        ]
    )
    results = audit(table)
    assert "sex=f 30 30 60 50.0%" in words(page(results, tmp_path, min_group=0))
    text = words(page(results, tmp_path))
    assert "sex=f 90 10 100 90.0%" in text
    assert "Where desk = two , about 50% of sex=f" in text
    assert not re.search(r"\b(60|2,000)\b", text)


def test_named_contexts_leave_no_one_over(tmp_path):
    desks = {"one": 100, "two": 60, "three": 1}
    table = pd.concat(two_by_two(n, n // 2, 200, 100, desk=desk) for desk, n in desks.items())
    text = words(page(audit(table, contexts={"a": "desk=one", "b": "desk=two"}), tmp_path))
    assert "a sex=f 50.0% (50 of 100) 50.0% (100 of 200) b sex=f about 50% about 50%" in text


@pytest.mark.parametrize(("n_true", "is_exact"), [(1, False), (20, True)])
def test_error_rates_do_not_give_a_withheld_group_back(tmp_path, n_true, is_exact):
    """Women and men less the races a and b are race c, of whom too few may have defaulted."""
    table = pd.concat([people("a", 600, 200), people("b", 402, 200), people("c", 60, 30)])
    table["sex"] = np.resize(list("ffmmmmm"), len(table))
    table["truth"] = [*(table.place[:1002] == "farm"), *(np.arange(60) < n_true)]
    groups = {"race": {"column": "race", "reference": "a"}, "women": "sex=f"}
    text = words(page(audit(table, groups=groups, truth="truth", rules=False), tmp_path), "errors")
    assert "race=b 50.0% (134 of 268)" in text
    assert ("race=c" in text) == is_exact
    assert len(re.findall(r"women [\d.]+% \(", text)) == 4 * is_exact
    assert text.count("women about") == 4 * (not is_exact)


def test_error_rates_do_not_give_the_decision_of_one_whose_truth_is_missing(tmp_path):
    table = two_by_two(300, 120, 300, 90, truth=[None, *np.resize(["yes", "no"], 599)])
    text = words(page(audit(table, truth="truth=yes", rules=False), tmp_path), "errors")
    assert "sex=f about 40% about 30%" in text
    assert not re.search(r"\d of \d", text)


def test_a_curve_does_not_count_a_rough_group(tmp_path):
    """Its steps are so many forty-thirds, say, and the rest of the page then gives the rare one."""
    table = loans(420, bias=lambda table: 0).assign(
        race=np.repeat(["a", "b", "rare"], [250, 169, 1])
    )
    groups = {"race": {"column": "race", "reference": "a"}, "women": "sex=f"}
    results = audit(table, groups=groups, rules=False, situation={"k": 16})
    truths = results.table("situation_summary").set_index("comparison").n_adverse

    def candidates(html, comparison):
        """The numbers of adverse decisions, near the true one, that could give its curve."""
        path = re.search(f'For {comparison},.*?<path d="(.*?)"', html, re.S)[1]
        shares = np.array([(150 - float(y)) / 140 for y in re.findall(r"V([\d.]+)", path)])
        near = range(int(truths[comparison]) - 9, int(truths[comparison]) + 10)
        return [n for n in near if np.abs(np.rint(shares * n) / n - shares).max() < 0.00501]

    assert candidates(page(results, tmp_path, min_group=0), "women") == [truths["women"]]
    masked = page(results, tmp_path)
    assert "women withheld about" in words(masked, "situation")
    assert re.findall('aria-label="For (.*?),', masked) == ["race=b"]


def test_a_rough_share_fits_any_base_of_its_size():
    for bases in range(10, 20), range(20, 100), range(100, 250):
        assert len({frozenset(coarse(k / n, n) for k in range(n + 1)) for n in bases}) == 1


def test_a_significant_gap_is_no_clean_bill(tmp_path):
    table = two_by_two(3000, 1590, 3000, 1440)
    table["pay"] = np.where(table.sex == "f", 97, 100)
    results = audit(table, score={"column": "pay", "worse": "lower"})
    first_screen = words(page(results, tmp_path).partition("<nav")[0])
    assert "is 3.0% below that of everyone else. The adverse decision falls more" in first_screen
    assert "53.0% 48.0% smaller gap" in first_screen
    assert "no evidence" not in first_screen.lower()


def test_records_are_named_only_on_request(tmp_path):
    table = loans(400, bias=lambda table: 0.5).assign(ref=[f"case-{i}" for i in range(400)])
    results = audit(table, id="ref", situation={"k": 8})
    assert "case-" not in page(results, tmp_path)
    named = page(results, tmp_path, records=True)
    assert results.table("finding_records").record_id[0] in words(named, "findings")
    assert "case-" in words(named, "situation")


def test_matched_pairs_show_no_one_pay(tmp_path):
    """One woman in grade b has fifteen matches, so their mean gap would be hers."""
    grades = ["a"] * 40 + ["b"] * 16
    pay = [1000] * 20 + [1100] * 20 + [2000] + [2777] * 15
    table = pd.DataFrame({"sex": list("f" * 20 + "m" * 20 + "f" + "m" * 15), "grade": grades})
    results = evenhand.audit(
        table.assign(pay=pay),
        protected="sex=f",
        score={"column": "pay", "worse": "lower"},
        matching={},
        select="+matching_summary +largest_gaps +row_accounting +runs",
        database=tmp_path / "results.duckdb",
    )
    assert "777" in words(page(results, tmp_path, min_group=0), "pairs")
    text = words(page(results, tmp_path), "pairs")
    assert "is worse off 415 withheld" in text
    assert "grade = a 400 100.00" in text
    assert "777" not in text


@pytest.mark.parametrize(("group", "is_open"), [("gender", True), ("buyer", False)])
def test_goods_are_not_masked_but_their_buyers_are(tmp_path, group, is_open):
    lines = {"text": ["Women's cotton shirts", "Men's cotton shirts"], "duty": ["19%", "12%"]}
    results = evenhand.audit(
        pd.DataFrame(lines | ({} if is_open else {"buyer": ["female", "male"]})),
        groups={"women": {"protected": f"{group}=female", "reference": f"{group}=male"}},
        matching={"description": "text", "rate": "duty"},
    )
    assert (
        "Small groups aren\N{RIGHT SINGLE QUOTATION MARK}t" in page(results, tmp_path)
    ) == is_open
    assert ("7.0 points on shirts" in words(page(results, tmp_path))) == is_open
    assert "7.0 points" not in page(results, tmp_path, min_group=10)


def test_the_sql_in_the_page_reproduces_the_finding(folder):
    table = loans(600, bias=lambda table: 0.5 * (table.region == "north"))
    table.to_csv("loans.csv", index=False)
    results = audit(folder / "loans.csv", rules={"max_length": 1})
    query = unescape(re.search(r"<pre>(SELECT.*?)</pre>", page(results, folder), re.S)[1])
    north = table[table.region == "north"]
    assert [n for *_, n in duckdb.sql(query).fetchall()] == list(
        north.groupby(["sex", north.outcome == "denied"]).size()
    )


@pytest.mark.parametrize(
    ("query", "quoted"),
    [
        ("from read_csv('/home/o''day/a.csv', delim = '/')", "from read_csv('a.csv', delim = '/')"),
        (r"from read_parquet(['/a/b.pq', 'C:\c\d.pq'])", "from read_parquet(['b.pq', 'd.pq'])"),
        (
            "FROM '/home/ann/*.csv' where page is distinct from '/a/b.html'",
            "FROM '*.csv' where page is distinct from '/a/b.html'",
        ),
        ("from postgres_scan('password=x1 user=u')", "from postgres_scan('password=*** user=u')"),
    ],
)
def test_queries_lose_their_folders_and_passwords(query, quoted):
    assert quoted_sql(query) == quoted
    assert quoted in quoted_settings({"source": {"query": query}})


def test_the_command_and_the_trend(cli, folder):
    assert "evenhand run" in cli("report").stderr
    for bias in 0.4, 0:
        loans(600, bias=lambda table, bias=bias: bias).to_csv("loans.csv", index=False)
        cli("run", folder / "loans.csv", *FLAGS, "--set", "situation=false")
    cli("clean")
    assert cli("report").returncode == cli("report").returncode == 0
    html = (folder / "report.html").read_text(encoding="utf-8")
    assert re.search("UTC first run 1 0 0 .* UTC data 0 0 1$", words(html, "trend"))
    assert "No evidence of adverse impact was found." in words(html)
    assert str(folder) not in html
    for name in "loans.csv", "evenhand.duckdb":
        before = (folder / name).read_bytes()
        assert "isn't an earlier report" in cli("report", "-o", name).stderr
        assert (folder / name).read_bytes() == before
    (folder / "audit.yml").write_text("report: {min_group: 500}")
    cli("report")
    assert "too small for a verdict" in (folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [
        ("ratio", 0.7996, "0.7996"),
        ("ratio", (2 / 3) / (5 / 6), "0.80"),
        ("percent", 0.9999, ">99.9%"),
        ("percent", About(0.004), "about\xa0<1%"),
        ("number", About(1196), "about\xa01,200"),
    ],
)
def test_rounding_never_misleads(name, value, text):
    assert FILTERS[name](value) == text


def test_every_section_at_any_level_of_masking(tmp_path):
    table = loans(2400, bias=lambda table: 0.4 * (table.region == "north"))
    table["race"] = np.repeat(["a", "b", "c", "d"], [1400, 900, 96, 4])
    table["amount"] -= 900 * (table.sex == "f")
    results = audit(
        table,
        groups={"women": "sex=f", "race": {"column": "race"}},
        score={"column": "amount", "worse": "lower"},
        controls=["job"],
        worker_categories=["job"],
        contexts={"owners": "owner=yes"},
        rules={"max_length": 1},
        situation={"k": 4, "search": "window", "attributes": ["region"]},
        repair={"method": "reweigh"},
    )
    sections = {}
    for least in 0, 10, 97, 1000, 5000:
        html = page(results, tmp_path, min_group=least, records=True)
        sections[least] = set(re.findall(r'<section id="(\w+)"', html))
        assert not re.search(r"\b(None|nan|inf)\b(?! was)", words(html))
        assert ("race = d under 2% of the records 4 " in words(html)) == (least == 0)
    assert sections[0] == sections[10] >= {"pay", "adjusted", "situation", "proxies", "repair"}
