import os
import subprocess
import sys
from itertools import product

import pytest

from spamd.errors import Failure
from spamd.text import Tokeniser, engines, fold
from spamd.text.memo import Memo

MIXED = (
    "Dear customers, your generously discounted orders were shipped: $1,250 via https://a.example/x"
    "\n尊敬的客户：您的增值税电子普通发票已开具，请登录www.b.example查看。"
    "快递员张晓峰将于明天派送，"
    "驗證碼為 483920，請勿洩露給他人。"
    "Questions? Ask help@c.example, as is usual in happy companies."
)


@pytest.fixture(scope="module")
def words():
    return Tokeniser().words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Discounted, DISCOUNTS; discounting!", "discount discount discount"),
        ("it's as_is", "it s as is"),
        ("$10 or 20mg", "dollar number or number mg"),
        ("see <HTTPS://a.example/b?c=d@e.example> now", "see httpaddr now"),
        ("www.a.example/b, ftp://c.example", "httpaddr httpaddr"),
        ("to:a.b+c@d-e.example. Or @home a@b", "to emailaddr or home a b"),
        ("＄１０ ｈｔｔｐ：／／ａ．ｅｘａｍｐｌｅ", "dollar number httpaddr"),
        ("“loans”—cheap…now™ 😀", "loan cheap now"),
        ("访问http://a.example/b领取100元loans", "访问 httpaddr 领取 number 元 loan"),
        ("我们的公司", "我们 公司"),
        ("똠방각하 नमस्ते", "똠방 नमस्ते"),
        ("lo\ud800an\0x", "loan x"),
        ("", ""),
    ],
)
def test_words(words, text, expected):
    assert words(text) == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "che\u200bap lo\u2060a\xadn",
        "c\ufeffh\u200de\u202ea\U000e0041p l\u3164o\ufe0fan",
        "c̶h̶e̶a̶p̶ lo\u034fan",
        "chéáp løa\u0308n",
        "ｃｈｅａｐ 𝐥𝐨𝐚𝐧",
        "ᴄʜᴇᴀᴘ ⓛⓞⓐⓝ",
        "🅲🅷🅴🅰🅿 🇱🇴🇦🇳",
        "сhеар lоаn",
        "СНЕАР LΟΑΝ",
        "chεαp lօaո",
        "ᏟᎻᎬᎪᏢ loan",
        "ch\u200bе\u0301ap loan",
        "ch℮ap lⲟan",
        "\u202epaehc\u202c loan",
        "cheap\xa0\u3000loan",
    ],
)
def test_disguises(words, text):
    assert words(text) == ["cheap", "loan"]


@pytest.mark.parametrize(
    "text",
    ["Привет, мой сор и оса у реки", "Καλημέρα, ο κόσμος και το νερό", "Її офіс: ось і все"],
)
@pytest.mark.parametrize("english", ["", " cheap loan"])
def test_other_scripts_stay_intact(text, english):
    assert fold(text + english) == text.lower() + english


def test_russian_is_mended_in_russian():
    assert fold("Пpивeт, мои\u0306 друг") == "привет, мой друг"


@pytest.mark.parametrize("gap", [*" \u3000*_.，\u200b|丶丨", "\r\n", " ★ "])
def test_chinese_split_by_anything(words, gap):
    assert words(gap.join("代开发票优惠")) == words("代开发票优惠")
    assert "发票" in words(gap.join("代开发票优惠"))


def test_traditional_is_folded_to_simplified(words):
    assert words("電子發票已開立，請查收") == words("电子发票已开立，请查收")


def test_the_engines_agree(words):
    assert Tokeniser("jieba-nltk").words(MIXED) == words(MIXED)


@pytest.mark.parametrize("engine", ["native", "jieba-nltk"])
def test_a_long_run_is_segmented_whole(engine):
    assert "".join(engines.segmenter(engine)("龘" * 3001)) == "龘" * 3001


def test_libraries_load_late_quietly_and_without_temporary_files(tmp_path):
    script = """
import sys
from spamd.text import Tokeniser
Tokeniser().words("café loans")
assert not {"jieba", "rjieba", "nltk"} & set(sys.modules)
Tokeniser("jieba-nltk").words("預先載入")
"""
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")
    assert not list(tmp_path.iterdir())


def test_spans_point_into_the_original(words):
    text = "Lo\u200bans ﬁne 開 發*票 al@b.example $5"
    assert [(text[start:end], word) for start, end, word in Tokeniser().spans(text)] == [
        ("Lo\u200bans", "loan"),
        ("ﬁne", "fine"),
        ("開 發", "开发"),
        ("發*票", "发票"),
        ("開 發*票", "开发票"),
        ("al@b.example", "emailaddr"),
        ("$", "dollar"),
        ("5", "number"),
    ]
    assert [word for _, _, word in Tokeniser().spans(MIXED)] == words(MIXED)


@pytest.mark.parametrize("content", ["我们\nloans", "\ufeff我們 \r\n\r\n\tLoans\r\n"])
def test_a_stop_list_replaces_the_default(tmp_path, content):
    (tmp_path / "stop").write_bytes(content.encode())
    assert Tokeniser(stop_words=tmp_path / "stop").words("我们的公司 loans") == ["的", "公司"]


def test_a_stop_list_that_cannot_be_read(tmp_path):
    with pytest.raises(Failure, match=r"stop list .*missing: No such file"):
        Tokeniser(stop_words=tmp_path / "missing")
    (tmp_path / "gbk").write_bytes("我们".encode("gbk"))
    with pytest.raises(Failure, match="gbk is not UTF-8"):
        Tokeniser(stop_words=tmp_path / "gbk")


def test_words_outlast_the_cache_that_they_were_cut_with():
    tokeniser = Tokeniser()
    early = tokeniser.cut("cheap loans", "开发票")
    for letters in product("abcdefgh", repeat=4):
        tokeniser.words(" ".join("".join((*letters, *end)) for end in product("klmnop", repeat=2)))
    assert list(early) == ["cheap", "loan", "开发", "发票", "开发票"]
    assert (early.counts, early[1]) == ([2, 3], "loan")
    assert tokeniser.cut("cheap loans", "开发票").hashes.tolist() == early.hashes.tolist()


def test_caches_are_bounded():
    memo = Memo(len, 10)
    assert [memo[b"a" * size] for size in range(1000)] == list(range(1000))
    assert len(memo) <= 10
    assert max(map(len, memo)) < 100


def test_korean_and_russian_words_lose_their_endings(words):
    assert words("주문을 주문이 заказчику заказчика") == ["주문", "주문", "заказч", "заказч"]


def test_spans_of_japanese_are_its_words(words):
    text = "ご注文のコーヒー2袋を発送しました。https://example.com/ Thanks"
    assert [word for _, _, word in Tokeniser().spans(text)] == words(text)
