import pytest

from spamd.text.boilerplate import without_boilerplate

NOTE = "Here you go. Mira"
ARMOUR = "\n\n".join(["-----BEGIN PGP SIGNATURE-----\nVersion: 2", "aB3/" * 16 + "\nx9==\n=Ab1c"])


@pytest.mark.parametrize(
    "text",
    [
        "CAUTION: This email originated from outside of the organization. Do not click links or\n"
        f"open attachments unless you recognize the sender and know the content is safe.\n\n{NOTE}",
        f"Warning! External sender. Use caution.\n{NOTE}",
        f"ACHTUNG: Diese E-Mail kommt von außerhalb. Klicken Sie nicht auf Links.\n\n{NOTE}",
        f"This is a multi-part message in MIME format.\n\n{NOTE}",
        f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n{NOTE}{ARMOUR}\n"
        "-----END PGP SIGNATURE-----\n",
    ],
)
def test_only_the_author_s_words_are_left(text):
    assert without_boilerplate("[EXTERNAL] Minutes", text) == ("Minutes", NOTE)


def test_the_author_may_speak_of_external_senders():
    text = "We have changed the rules of the gateway today. An external sender is now marked."
    assert without_boilerplate("[extras] News", text) == ("[extras] News", text)


def test_a_lists_footer_is_dropped_unless_text_follows_it():
    footer = "_" * 47 + "\nGarden mailing list\ngarden@example.net\nhttps://example.net/garden"
    assert without_boilerplate("", f"Seeds are in.\n{footer}")[1] == "Seeds are in."
    assert without_boilerplate("", f"Hi\n{footer}\nBuy pills")[1].endswith("Buy pills")
