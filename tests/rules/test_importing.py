import json
from pathlib import Path

from kit import mail, spamassassin
from spamd.store import Database
from spamd.store.lists import Lists

LOCAL_CF = r"""
# Lists
whitelist_from    *@partner.example  Boss@*.corp.example
welcomelist_auth  billing@supplier.example
whitelist_from_rcvd news@paper.example mx.paper.example
blacklist_from    *@spammer.example *@*.top offers-??@shop.example
blocklist_from    gone@old.example Amazon
unblocklist_from  gone@old.example
blacklist_subject cheap * watches
required_score 6.0

score    BANK 1 2 3 4.5
body     BANK   /neue\s+Bankverbindung/i   # a comment
describe BANK   Asks to change bank details
body     TICKET /ticket \#\d+ is due$/
tflags   TICKET nice
body     UMLAUT /\xc3\xbcberweisen/
body     NO_SUBJECT /urgent/i
tflags   NO_SUBJECT nosubject
header   URGENT Subject =~ /^urgent:?\s.*!$/i
header   FREE_REPLY Reply-To:addr =~ /\@gmail\.com$/
header   BOSS From:name =~ /^Jo Ng$/
header   NOT_TO_US ToCc !~ /example\.com/
header   NO_MAILER X-Mailer =~ /^none$/ [if-unset: none]
header   __LIST exists:List-Id
uri      LOGIN m{^https?://[^/]+\.top/login}i
uri      PIXEL /\.gif$/
uri      WRITE_TO /^mailto:claims\@/
meta     FRAUD (BANK + URGENT + FREE_REPLY >= 2) && !__LIST
score    FRAUD 6
ifplugin Mail::SpamAssassin::Plugin::Check
  body   T_TRIAL /lottery/
else
  body   NEVER /lottery/
endif

body     OFF /lottery/
score    OFF 0
body     AHEAD /pay(?!pal)/
score    AHEAD 2
meta     FALLS AHEAD && BANK
rawbody  RAW /<blink>/
score    CONTENT 3
"""
NOT_TAKEN = {
    "Amazon": "neither a mail address",
    "required_score": "another scale",
    "NEVER": "does not hold",
    "body     OFF": "switches OFF off",
    "score    OFF": "switches OFF off",
    "body     AHEAD": "linear time",
    "score    AHEAD": "AHEAD is not taken",
    "FALLS": "named AHEAD",
    "RAW": "rawbody",
    "CONTENT": "points are fixed",
}
HTML = (
    b"From: a@example.org\nTo: x@example.net\nX-Mailer: A\nContent-Type: text/html\n\n"
    b'<p>Neue <b>Bank</b>verbindung<p>lottery <a href="http://a.top/LOGIN">x</a>'
    b'<img src="http://a.example/p.gif">'
)
MESSAGES = [
    mail.HAM,
    HTML,
    mail.make("Neue\n Bankverbindung, bitte überweisen", "URGENT: pay!", '"Jo Ng" <j@a.example>'),
    mail.make(
        "Urgent. Your ticket #7\nis due\n\nMail claims@a.com", headers=["Reply-To: A <a@gmail.com>"]
    ),
    mail.make("neue Bankverbindung", "=?utf-8?q?Urgent_n=C3=B6w!?=", headers=["List-Id: <a.b>"]),
]


def stored(site):
    with Database.open(site.settings) as database:
        return Lists(database).version(), Lists(database).snapshot()


def test_local_cf(site, run):
    path = site.folder / "local.cf"
    path.write_bytes(b"\xef\xbb\xbf# Gr\xfc\xdfe\r\n" + LOCAL_CF.replace("\n", "\r\n").encode())
    assert "dry run" in run("import", "spamassassin", path, "--dry-run")
    assert stored(site)[0] == 0
    lines = run("import", "spamassassin", path).splitlines()
    refused = [line for line in lines if line.startswith("not taken")]
    for line, (text, reason) in zip(refused, NOT_TAKEN.items(), strict=True):
        assert text in line and reason in line and "local.cf, line " in line
    before = stored(site)
    assert run("import", "spamassassin", path).splitlines()[-1].startswith("0 added, 0 changed")
    assert stored(site) == before

    blocked = ["a@spammer.example", "a@b.top", "offers-12@shop.example"]
    others = ["a@mail.spammer.example", "offers-1@shop.example", "gone@old.example"]
    assert [each for each in blocked + others if run.action(each) == "quarantine"] == blocked
    allowed = ["a@partner.example", "boss@hq.corp.example", "news@paper.example"]
    for author in [*allowed, "boss@corp.example"]:
        assert ("ALLOWED" in run.points(mail.make("x", author=author))) == (author in allowed)
    assert run.action("a@b.example") == "deliver"
    assert run.points(mail.make("x", "Cheap gold watches"))["SUBJECT_IN_BLOCKLIST"] == 100
    signals = {each["name"]: each for each in run.check(MESSAGES[2])["signals"]}
    assert [signals[name]["points"] for name in ("BANK", "URGENT", "FRAUD")] == [4.5, 1, 6]
    assert signals["BANK"]["detail"] == "Asks to change bank details"
    assert run.points(MESSAGES[3])["TICKET"] == -1

    path.write_text("score FRAUD 9\n")
    assert "changed   rule FRAUD" in run("import", "spamassassin", path)
    run("list", "remove", "*@spammer.example")


def test_a_score_changes_a_shipped_signal(site, run):
    site.configure(auth_hosts=["mx.example"])
    raw = b"Authentication-Results: mx.example; dkim=fail header.d=a.example\r\n" + mail.make("€ 5")
    path = site.folder / "local.cf"
    path.write_text(
        "score DKIM_INVALID 3\nscore URIBL_BLACK 6\nbody __EURO /\\€ \\d/\n"
        "meta BOTH __EURO && DKIM_INVALID && !RCVD_IN_XBL\n"
        "blacklist_to bo@example.com\nscore USER_IN_BLACKLIST_TO 2\n"
    )
    output = run("import", "spamassassin", path, "--for", "example.com")
    assert "LISTED_URIBL_BLACK" in output and output.endswith(" 0 not taken.\n")
    assert "0 added, 0 changed" in run("import", "spamassassin", path, "--for", "example.com")
    result = run.check(raw, "--to", "bo@example.com")
    points = {each["name"]: each["points"] for each in result["signals"]}
    assert [points[name] for name in ("DKIM_FAIL", "BOTH", "USER_IN_BLOCKLIST_TO")] == [3, 1, 2]
    assert result["score"] == round(sum(points.values()), 2)
    assert run.points(raw, "--to", "cy@example.net")["DKIM_FAIL"] == 0.3
    run("rule", "remove", "DKIM_FAIL")
    assert run.points(raw, "--to", "bo@example.com")["DKIM_FAIL"] == 0.3


def test_the_same_rules_fire_as_in_spamassassin(site, run):
    (site.folder / "local.cf").write_text(LOCAL_CF)
    run("import", "spamassassin", site.folder / "local.cf")
    taken = {json.loads(line)["name"] for line in run("rule", "show", "--json").splitlines()}
    paths = [site.folder / f"{number}.eml" for number in range(len(MESSAGES))]
    for path, raw in zip(paths, MESSAGES, strict=True):
        path.write_bytes(raw)
    theirs = [names & taken for names in spamassassin.hits(LOCAL_CF, paths, site.folder / "sa")]
    assert [run.points(raw).keys() & taken for raw in MESSAGES] == theirs
    assert len(set().union(*theirs)) == 14


MULTIMAP = r"""
# Senders
GOOD_DOMAINS {
  type = "from"; filter = "email:domain";
  map = "${LOCAL_CONFDIR}/local.d/maps.d/good.map";
  prefilter = true; action = "accept";
}
"bad senders" { type = "header"; header = "From"; filter = "email:addr";
  map = "file:///etc/rspamd/local.d/maps.d/bad.map"; action = "reject" }
BAD_IP {
  type = ip
  map = ["192.0.2.0/24", "2001:db8::1"]
  action = reject
}
/* Scores */
PRIZE { type = "header"; header = "Subject"; regexp = true; map = ["/you (won|win)/i"]; score = 4; }
LINKS { type = "url"; filter = "tld"; map = ["prizes.example"]; symbol = "BAD_LINK"; }
TLD { type = "from"; filter = "email:domain";
  map = 'regexp;$CONFDIR/local.d/maps.d/tld.map'; score = 2 }
FILES { type = "filename"; filter = "extension"; map = ["one"]; action = "add header"; }
COUNTRY { type = "country"; map = ["XX"]; score = 1; }
REMOTE { type = "from"; map = "https://maps.example/a.map"; score = 1; }
"""


def test_multimap(site, run):
    folder = site.folder / "rspamd"
    for name, text in {
        "multimap.conf": MULTIMAP,
        "groups.conf": 'group "mine" { symbols { "BAD_LINK" { weight = 7.5; } } }',
        "maps.d/good.map": "# Partners\npartner.example  # since May\nAmazon\n",
        "maps.d/bad.map": "ads@shop.example\r\n",
        "maps.d/tld.map": "/^promo\\.[a-z]+$/i\n",
    }.items():
        path = Path(folder, "local.d", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    output = run("import", "rspamd", folder)
    assert output.endswith("8 added, 0 changed, 0 unchanged, 3 not taken.\n")
    for reason in ("good.map, line 3", "type 'country'", "is not fetched"):
        assert reason in output
    before = stored(site)
    assert "0 added, 0 changed, 8 unchanged" in run("import", "rspamd", folder / "local.d")
    assert stored(site) == before
    assert run.action("ads@shop.example") == "quarantine"
    assert run.action("a@b.example", "--client", "192.0.2.8") == "quarantine"
    assert "ALLOWED" in run.points(mail.make("x", author="a@partner.example"))
    points = run.points(
        mail.make("http://www.prizes.example/", "You won"), "--from", "a@promo.test"
    )
    assert (points["PRIZE"], points["BAD_LINK"], points["TLD"]) == (4, 7.5, 2)
    assert "TLD" not in run.points(mail.HAM, "--from", "promo.a@not.promo.test")
    (folder / "local.d/multimap.conf").write_text('A { type = "ip";')
    assert "closing bracket" in run("import", "rspamd", folder, status=1)
    assert "no multimap.conf" in run("import", "rspamd", site.folder, status=1)


def test_a_map_looks_where_extract_from_says(site, run):
    common = 'type = "from"; filter = "email:domain"; map = ["shop.example"]; score = 1;'
    sources = "smtp", "mime", "both"
    maps = [f'{each.upper()} {{ {common} extract_from = "{each}"; }}' for each in sources]
    (site.folder / "multimap.conf").write_text("\n".join(maps))
    run("import", "rspamd", site.folder)

    def fired(author, sender):
        points = run.points(mail.make("x", author=author), "--from", sender)
        return [each for each in sources if each.upper() in points]

    assert fired("A <a@shop.example>", "b@esp.example") == ["mime", "both"]
    assert fired("A <a@other.example>", "b@shop.example") == ["smtp", "both"]
