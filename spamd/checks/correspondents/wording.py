"""What a message asks for, in English, German and Chinese.

Honest mail asks for the same things, so wording gives no points. It only settles the cases in
which a name or a domain could be an impostor's as well as a namesake's.
"""

import re
from functools import cache

from spamd.message import Message
from spamd.text import fold

_READ = 4000  # characters
_QUOTED = re.compile(r"^>.*", re.M)

# The patterns are for folded text, which has no accents. A ~ stands for a few words of a sentence.
_ACCOUNT = (
    r"(?:bank(?:ing)? (?:details|account|information|info|data)|bank\b|account (?:details|number)"
    r"|(?:payment|remittance|wire|wiring|payout) (?:details|instructions|information)|iban\b"
    r"|beneficiary|direct deposit)"
)
_KONTO = r"(?:bankverbindung|bankdaten|konto(?:daten|verbindung|nummer)?\b|iban\b|\w*bank\b)"
_PAY = r"\b(?:wire|transfer|pay|payment|remit|remittance|settle|deposit)\b"
_HURRY = r"\b(?:urgent(?:ly)?|immediate(?:ly)?|asap|today|right away|at once|within \d+ hours)"
_ZAHLEN = r"(?:ue?berweis|zahlung|\bzahlen|begleich)"
_EILE = r"(?:dringend|sofort|umgehend|heute|eilig|unverzue?glich)"
_REQUESTS = {
    "speaks of another bank account": rf"""
        \b(?:new|updated?|updating|chang(?:ed?|es|ing)|revised|amended|different|alternat\w+
            |another|switched|moved|subsidiary's|offshore|corrected)\b~{_ACCOUNT}
        |{_ACCOUNT}~\b(?:changed?|updated|frozen|suspended|closed|audit|no longer)
        |\b(?:new|other|old|previous|usual|alternat\w+|different|following) account\b
        |{_PAY}~\baccount (?:below|attached|shown|in the attach)
        |\b(?:neue\w?|geae?nderte\w?|aktualisierte\w?|andere\w?|ae?nderung|folgende\w?|alte\w?
            |bisherige\w?)\b~{_KONTO}
        |{_KONTO}~(?:geae?ndert|ae?ndern|gewechselt|gesperrt|aktualisier|nicht mehr)
        |bankwechsel|gehaltskonto
        |(?:新|变更|更换|更改|更新|修改|备用|以下|如下|另一|其他|个人|私人)~(?:账户|帐户|收款账号|银行账号|银行信息|工资卡)
        |(?:账户|帐户|账号|开户行|银行信息|收款信息|工资卡)~(?:变更|更换|更改|冻结|停用|审计|年检|调整)|新账号
    """,
    "presses for a payment": rf"""
        {_PAY}~{_HURRY}|{_HURRY}~{_PAY}|\bwire transfer|\bwire (?:[$€£\d]|usd|eur|the)
        |\b(?:overdue|past due|unpaid|outstanding) (?:invoice|balance|payment)s?
        |\binvoices?\b~\b(?:overdue|past due)|\b(?:hold|stop|suspend)\b~\bpayments?\b
        |\bag(?:e)?ing report|\bw-?2s?\b
        |{_ZAHLEN}~{_EILE}|{_EILE}~{_ZAHLEN}
        |ue?berfae?llig|offenen? (?:posten|rechnungen)|kontostand
        |(?:尽快|立即|马上|今天|今日|紧急|立刻|务必|加急)~(?:付款|转账|汇款|打款|支付|汇至|汇入|转入)
        |(?:转|汇|付|打)一笔|账上|暂停付款|暂缓付款|逾期
    """,
    "asks for gift cards": r"""
        gift ?cards?|itunes|google play|steam cards?|gutschein|geschenkkarte|guthabenkarte
        |礼品卡|购物卡|充值卡|京东e?卡
    """,
    "asks for secrecy or a quick favour": r"""
        \bare you (?:\w+ )?(?:available|around|free|there|at your desk|in the office)\b
        |\b(?:quick|small|a) (?:favou?r|task)\b|\bdiscreet|\bdiscretion\b|\bbetween us\b
        |\bkeep (?:this|it)~(?:confidential|quiet|to yourself)|\bstrictly confidential
        |\bconfidential (?:matter|acquisition|transaction|deal|project|task|payment)
        |\b(?:can't|cannot|can not|unable to) (?:talk|take calls|call|speak)|\bdo(?: not|n't) call
        |\byour (?:cell|mobile|whatsapp|personal)(?: phone)? (?:number|no\b)|\bneed you to\b
        |\b(?:sind sie|bist du)~(?:am platz|erreichbar|verfue?gbar|im bue?ro|am schreibtisch)
        |\b(?:streng|absolut) vertraulich|vertrauliche\w? (?:angelegenheit|transaktion|ue?bernahme)
        |\bdiskret|stillschweigen|\b(?:einen|kleinen) gefallen|\bnicht telefonieren
        |\b(?:ihre|deine) (?:handy|mobil)\w*nummer|telefonisch nicht
        |在吗|在不在|在(?:公司|办公室)吗|保密|不要声张|不方便(?:接|打)?(?:听)?电话
        |(?:qq|微信|工作)群|加我(?:qq|微信)|帮我(?:办|处理|买)
    """,
    "asks for a login": r"""
        \bpassword~\b(?:expir|reset|verify|confirm)|\b(?:verify|confirm|validate|re-?enter|keep)\b
            ~\b(?:password|credentials|your (?:account|mailbox|identity|login))
        |\bmailbox~\b(?:full|quota|suspend|deactivat|migrat|upgrad)|\bre-?(?:authenticate|enrol)
        |\b(?:log|sign) ?in\b~\b(?:password|credentials|to (?:view|confirm|verify|review|keep))
        |(?:passwort|kennwort|zugangsdaten|anmeldedaten)~(?:lae?uft|ablauf|abgelaufen|bestae?tig|\bein\b|\ban\b)
        |(?:bestae?tigen|verifizieren)~(?:passwort|kennwort|zugangsdaten|konto\b)
        |postfach~(?:voll|gesperrt|deaktivier|migr)
        |密码~(?:过期|到期|验证|失效)|(?:验证|输入|确认)~密码|邮箱~(?:升级|停用|已满|迁移|备案|容量)
        |补贴
    """,
    "asks for goods to go elsewhere": r"""
        \b(?:new|different|changed?|updated?)\b~\b(?:(?:delivery|shipping) address|consignee)
        |\btelex release|(?:neue|geae?nderte|andere)\w? lieferadresse
        |(?:变更|更改)~(?:收货地址|收货人)
    """,
}
# Nobody who poses as a colleague, or as someone well known to the reader, writes like this.
_AS_A_STRANGER = r"""
    \bdear (?:sirs?|madam|hiring|recruit|sales|customer)|\bto whom it may|\bmy name is\b
    |\byour (?:company|firm|website|web site|catalog\w*|products?|shop|store|booth|stand)\b
    |\b(?:apply(?:ing)?|application) for\b|\bmy (?:cv|resume|order|application|thesis)\b
    |\bi ordered\b
    |\bsame name\b|\bnamesake|\bno relation|\bintroduce (?:myself|our)|\bi(?: am|'m) a\b
    |damen und herren|bewerbung|\bbewerbe|lebenslauf|mein name ist|namensvetter|namensgleich
    |\bihre\w? (?:firma|unternehmen|webseite|website|katalog|produkte?|shop|messestand)|\bbei ihnen
    |\bmeine\w? bestellung
    |贵公司|贵司|贵厂|你们公司|你们的|应聘|简历|求职|我叫|同名|询价
"""


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    joined = re.sub(r"\n\s*", "", pattern)
    return re.compile(joined.replace("~", r"(?:[^.!?。]|\.\d){0,50}?"))


def own_words(message: Message) -> str:
    """The subject and the start of the text, folded, on one line and without quoted lines."""
    text = _QUOTED.sub("", message.text[:_READ])
    return " ".join(fold(f"{message.subject[:200]}. {text}").replace("’", "'").split())


def request(words: str) -> str:
    """Which of the usual requests of a fraud the words make, to follow "It"; or ""."""
    return next((what for what, how in _REQUESTS.items() if _compiled(how).search(words)), "")


def is_a_strangers(words: str) -> bool:
    return _compiled(_AS_A_STRANGER).search(words) is not None
