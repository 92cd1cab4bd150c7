"""Words in names and domains that do not say who someone is. All are as `text.fold` gives them."""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


LEGAL_FORMS = _set("""
    ag bv co company corp corporation gbr gmbh inc kg limited llc llp ltd mbh nv ohg plc pte pty
    sa sarl se spa srl ug
""")
TRADES = _set("""
    and consulting electronics enterprises export exports freight global group gruppe handel holding
    holdings import imports industrial industries international intl logistics logistik machinery
    manufacturing partners shipping solutions spedition supplies supply systems tech technik
    technologies technology the trade traders trading und
""")
PLACES = _set("""
    america americas apac asia at au austria benelux ca canada ch china cn de deutschland emea eu
    europe fr france germany hk hongkong india japan jp nl schweiz sg shanghai shenzhen singapore
    uk us usa
""")
# Departments that give orders to a firm's own staff.
DEPARTMENTS = _set("""
    admin administrator ceo cfo edv geschaftsfuhrer geschaftsfuhrung geschaftsleitung helpdesk hr
    human it lohnbuchhaltung payroll personal personalabteilung postmaster sysadmin
    systemadministration systemadministrator systemverwaltung vorstand webmail
""")
ROLES = DEPARTMENTS | _set("""
    abteilung account accounting accounts administration alert alerts ap ar assistant assurance
    benefit benefits billing buchhaltung business care careers center centre chairman chief claims
    client com communications compliance contact control controller coo credit cto customer customs
    department dept desk development director dispatch docs documents einkauf email empfang
    engineering enquiries events exec executive finance financial finanzen founder front general
    head help info inhaber inquiries invoice invoices invoicing jobs kundendienst kundenservice
    lager legal leiter leiterin login mail management manager managing marketing md media net news
    newsletter notification notifications of office officer official online operations order orders
    owner pay payable payment payments personal portal president press privat private procurement
    product projects public purchasing quality receivable receivables reception rechnung rechnungen
    rechnungswesen recruiting relations remittance research resources returns sales secure security
    sekretariat server service services shop sicherheit sourcing sso store success support system
    team technical verify verkauf versand vertrieb vice vp warehouse web website zahlung zentrale
""")
CHIEFS = _set("ceo cfo chairman chief founder geschaftsfuhrer inhaber managing owner president")
# What firms add to their name for a domain that sends their notices.
MAILING = _set("email emails mail mailer mailing marketing news newsletter notify notifications")
TITLES = _set("dipl dr frau herr ii iii ing jr kfm mag mba miss mr mrs ms phd prof sir sr")
IMPERSONAL = LEGAL_FORMS | TRADES | PLACES | ROLES | TITLES

HAN_DEPARTMENTS = _set("人力资源 人事 行政 财务 管理员 信息 邮件中心 网管 运维 总裁 总经理 董事长")
HAN_ROLES = HAN_DEPARTMENTS | _set("""
    办公室 经理 总监 主管 主任 老板 先生 女士 小姐 博士 会计 出纳 销售 采购 客服 业务 外贸 市场
    技术 支持 系统 邮箱 邮件 通知 中心 团队 私人 个人 部门 部 总
""")
HAN_FIRMS = _set("有限责任公司 股份有限公司 有限公司 进出口 公司 集团 贸易")

HAN_CHIEFS = _set("总裁 总经理 董事长")
HAN_BODIES = _set("公司 集团 银行 大学 学院 中心 事务所 协会 海关 工厂 研究 医院 酒店")

ROBOT_ADDRESS = re.compile(
    r"[^@]*?(?:no.?reply|not.?reply|notif|mailer|robot|newsletter)"
    r"|(?:news|alerts?|updates?|tracking|marketing|invit\w*|bounces?)[@.+_-]"
)

# Countries whose endings are sold to anyone, often as a near miss of .com.
OPEN_ENDINGS = _set("ai cc cf cm co ga gq io me ml om pw su tk to tv ws")

# These put their users' names on notices, from addresses of their own.
SERVICES = _set("""
    adobe.com airtable.com alibaba.com amazon.com ariba.com asana.com atlassian.com atlassian.net
    bamboohr.com basecamp.com clickup.com coupahost.com datev.de dingtalk.com doodle.com
    feishu.cn figma.com freshdesk.com freshservice.com github.com gitlab.com
    globalsources.com greenhouse.io helpscout.net hubspot.com indeed.com intercom-mail.com
    larksuite.com lexoffice.de made-in-china.com microsoft.com miro.com monday.com
    myworkday.com netsuite.com personio.com personio.de salesforce.com service-now.com sevdesk.de
    slack.com smartsheet.com stepstone.de tencent.com trello.com webex.com xing.com yammer.com
    zendesk.com zohodesk.com
""")
