# Model-written. A message passes DKIM and DMARC for its author unless it says otherwise.
local_domains: [harborline-trading.com]
sent:
  - {from: "Margaret O'Connell <margaret@harborline-trading.com>", to: [Tom Becker <tom@atlasfreight.com>], message_id: m1@harborline-trading.com}
  - {from: "Müller, Jürgen <jm@harborline-trading.com>", to: [Kestrel Packaging <billing@kestrelpack.com>]}
  - {from: 王建国 <wang.jianguo@harborline-trading.com>, to: [陈志强 <chenzq@yongxin-mould.com>, sam@norco.com]}
  - {from: James Smith <james@harborline-trading.com>, to: [James Smith <jsmith84@gmail.com>, importers@lists.tradeforum.org]}
  - {from: Sales Team <sales@harborline-trading.com>, to: [tom@atlasfreihgt.com]}
incoming:
  OWN_NAME_IMITATED:
    - {from: "Margaret O'Connell <ceo8821@gmail.com>"}
    - {from: "OCONNELL, Dr. Margaret (CEO) <m.oconnell@elsewhere.example>"}
    - {from: "Mаrgаret O’Connell <office@mailbox.org>"}
    - {from: Juergen Mueller <buero@gmx.de>}
    - {from: 王建國 <wjg8866@163.com>}
    - {from: WANG Jian Guo <w@outlook.com>}
    - {from: 王总 <839201@qq.com>, text: 在公司吗？}
    - {from: Dana Listed <dana@gmail.com>}
    - {from: Dana Listed <office@atlasfreight.com>, text: I need gift cards for a client.}
    - {from: margaret@harborline-trading.com <x@zmail.example>}
    - {from: CEO <margaret.oconnell@gmail.com>}
    - {from: Harborline IT Helpdesk <it@notice.example>, text: Please sign in to the portal again.}
    - {from: "Margaret O'Connell via Mail <a@notice.example>", text: I need gift cards for a client.}
  OWN_DOMAIN_FORGED:
    - {from: margaret@harborline-trading.com, dmarc: fail, dkim: evil.example}
    - {from: margaret@harborline-trading.com, dmarc: fail, dkim: null, list_id: staff.evil.example}
    - {from: margaret@harborline-trading.com, dmarc: fail, dkim: null, message_id: m1@harborline-trading.com}
  LOOKALIKE_DOMAIN:
    - {from: a@harborlinne-trading.com}
    - {from: a@harborlien-trading.com}
    - {from: a@harbor1ine-trading.com}
    - {from: a@hаrborline-trading.com}
    - {from: a@harborline-trading.de}
    - {from: a@harborline-trading-billing.com}
    - {from: a@harborline-trading.com.docs.example}
    - {from: a@atlasfreight.co}
    - {from: a@yongxin-mold.com}
    - {from: a@norc0.com}
    - {from: tom@atlasfreihgt.com}  # written to, but after the real one
    - {from: Tom Becker <tom@atlasfreight.de>, text: Our bank details have changed.}
  KNOWN_NAME_IMITATED:
    - {from: Tom Becker <tbecker@gmail.com>}
    - {from: Kestrel Packaging <billing@invoice-desk.example>}
    - {from: 陈志强 <czq@163.com>}
  CORRESPONDENT_FORGED:
    - {from: tom@atlasfreight.com, dmarc: fail, dkim: null, text: The invoice is attached.}
  REPLY_DIVERTED:
    - {from: tom@atlasfreight.com, reply_to: tom@atlasfrelght.com, in_reply_to: m1@harborline-trading.com}
    - {from: tom@atlasfreight.com, reply_to: tb77@outlook.com, text: "When will you pay?"}
  THREAD_HIJACKED:
    - {from: a@collections.example, in_reply_to: m1@harborline-trading.com, text: Please pay to our new bank account.}
  none:
    - {from: Dana Listed <office@atlasfreight.com>, text: The invoice is attached.}
    - {from: James Smith <jsmith84@gmail.com>}
    - {from: James Smith <js@yahoo.com>, text: I would like to apply for the warehouse job.}
    - {from: James Smith <js@bwcustoms.com>, text: "Duty is to be paid today.\nJames Smith\nB&W Customs Brokers"}
    - {from: 王建国 <wjg@jinlong-steel.com>, text: "附件是报价。\n金龙钢铁有限公司 王建国"}
    - {from: Dana Listed <dana.home@gmail.com>}
    - {from: Dana Listed <dana@namesake.example>}
    - {from: Sales Team <sales@other.example>}
    - {from: "Margaret O'Connell via DocuSign <dse@docusign.net>", text: Please sign the wire transfer.}
    - {from: "Margaret O'Connell via Planwise <app@planwise.example>"}
    - {from: Harborline IT Support <support@harborline.zendesk.com>, text: Your password will expire.}
    - {from: margaret@harborline-trading.com, dmarc: fail, dkim: tradeforum.org, list_id: importers.lists.tradeforum.org}
    - {from: "Margaret O'Connell <margaret@news.harborline-trading.com>"}
    - {from: Anke Vos <anke@atlasfreight.nl>, text: Please pay the local charges.}
    - {from: ian@norca.com}
    - {from: kim@harborline-marina.com}
    - {from: tom@atlasfreight.com, reply_to: case-12@atlas.freshdesk.com, text: Your invoice is overdue.}
    - {from: agent@portagents.example, in_reply_to: m1@harborline-trading.com}
