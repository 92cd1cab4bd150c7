# Model-written sample mail for `demo`. None of it is in the starter model's training.
- from: Build team <builds@example.org>
  subject: "Re: nightly build fails on arm64"
  text: |
    I found it: the linker script assumes 4 kB pages. The patch is on my branch, and the tests
    pass here. Could you review it before Thursday's release meeting?
- from: Example Books <orders@books.example>
  subject: Your order 48213 has shipped
  text: |
    Good news: your order is on its way and should arrive on Tuesday.
    1 x A Field Guide to Mosses, $24.00. Paid with the card ending in 4242.
    Track your parcel at https://books.example/orders/48213
- from: 示例出行 <invoice@travel.example>
  subject: 您的电子发票已开具
  text: |
    尊敬的用户，您申请的行程电子发票已开具，金额 86.50 元，发票号码 24310000001。
    您可在订单详情页查看并下载。本邮件由系统自动发送，请勿直接回复。
- from: Kirjasto <info@kirjasto.example>
  subject: Varaamasi kirja on noudettavissa
  text: |
    Hei! Varaamasi kirja on saapunut kirjastoon. Voit noutaa sen ensi viikon perjantaihin
    mennessä. Muistathan ottaa kirjastokortin mukaan. Ystävällisin terveisin kirjaston väki.
- from: Claims Department <claims@lottery.example>
  subject: URGENT - your winning notification of $4,500,000.00
  text: |
    Dear beneficiary, congratulations! Your email address has won the sum of four million five
    hundred thousand US dollars. To claim your fund, kindly send your full name, address, phone
    number and bank account to our agent immediately. This transaction is 100% risk free and
    must be kept strictly confidential.
- from: Online Pharmacy <sales@pills.example>
  subject: Cheap meds, no prescription needed, 80% off
  text: |
    Buy viagra, cialis and weight loss pills at the lowest prices, guaranteed! No doctor, no
    prescription, discreet free shipping. Click here now: http://pills.example/order
    To be removed from our list click here.
- from: 财务部 <kp@fapiao.example>
  subject: 优惠代开各类发票
  text: |
    贵公司负责人您好！我公司进项较多，现有部分剩余发票可优惠对外代开，普通发票、增值税发票、
    广告、运输、建筑安装发票，点数从优，可验证后付款。如有需要欢迎来电洽谈：13800000000。
# A real notice and its forgery, with what the site's mail server found out about each.
- from: Harbour Trading Payroll <payroll@harbour-trading.example>
  subject: Your March payslip is ready
  results: dkim=pass header.d=harbour-trading.example; dmarc=pass header.from=harbour-trading.example
  explained: true
  text: |
    Your payslip for March is ready, and your salary will be paid on Friday as usual.
    You can read it at https://staff.harbour-trading.example/payslips
- from: Harbour Trading Payroll <payroll@harbuor-trading.example>
  subject: Your March payslip is ready
  results: dkim=pass header.d=harbuor-trading.example; dmarc=pass header.from=harbuor-trading.example
  explained: true
  text: |
    Your payslip for March is ready, and your salary will be paid on Friday as usual.
    You can read it at https://staff.harbuor-trading.example/payslips
