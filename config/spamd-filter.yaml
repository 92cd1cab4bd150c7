# Settings of spamd-filter. A commented-out key shows its default.
# After a change: spamd-filter config check && systemctl reload spamd-filter

# The SMTP proxy. Every address is HOST:PORT or unix:PATH.
#listen: '127.0.0.1:10025'

# Where filtered mail, released mail and digests are sent.
#next_hop: '127.0.0.1:10026'

# The model and the SQLite database. Paths are relative to this file. By default the service's
# state directory if there is one, else the user's.
#state_dir: /var/lib/spamd-filter

# A postgresql:// URL, to share everything among hosts. null: SQLite in state_dir.
#database: null

# Processes that filter mail. auto: one per core.
#workers: auto

# observe relays everything unchanged but for an X-Spam-Trial header. One of filter, observe.
#mode: filter

# Linear SVM, naive Bayes or Gaussian-kernel SVM. One of svm, nb, svm-rbf.
#model: svm

# Scores are points, and 5 is spam. null switches an action off.
thresholds:
  # Deliver marked as spam from this score.
  #tag: 5
  # Hold for review from this score.
  #quarantine: 10
  # Refuse from this score. After the queue such mail is held, to avoid backscatter.
  #reject: null

# Mail within this many points below spam is unsure, and delivered.
#unsure_band: 2

# Text put before the subject of tagged mail, such as '[SPAM]'. It breaks DKIM.
#subject_tag: null

# The mail servers that may connect to the filter.
#trusted_networks: [127.0.0.0/8, '::1/128']

# Mail first sent from these networks is never held.
#own_networks: []

# Your own domains: guarded against imitation, and sent digests.
#local_domains: []

# Who gets the admin's daily digest.
#postmaster: postmaster

# Characters that start an address extension, as in Postfix.
#recipient_delimiter: +

# The names with which your own servers sign Authentication-Results headers. The server that
# takes mail in must remove incoming copies, or senders can forge them.
#auth_hosts: []

# Addresses, domains or networks to deliver if authenticated, and never to hold.
#allow: []

# Addresses, domains or networks whose mail is held.
#block: []

# By domain or address: thresholds, opt_out, allow and block.
#recipients: {}

# Lists in files, each with a path, a list (allow or block) and perhaps a scope.
#list_files: []

# Your own rules, by name.
#rules: {}

# By a signal's name: other points than it ships with.
#points: {}

# Blocklists and allow lists. A well-known one needs only its zone.
#dns_lists: []

# How to ask DNS.
dns:
  # HOST:PORT. null: the system's resolver.
  #resolver: null
  # Seconds for all of one message's queries.
  #timeout: 3

# Who sent a message.
authentication:
  # Check SPF, DKIM, DMARC and ARC in the filter itself.
  #verify: true
  # The name on our Authentication-Results header. It must not be in auth_hosts.
  #name: spamd-filter
  # Your own servers that pass mail on. The client is the first host outside them.
  #gateways: []
  # The domains (d= in ARC-Seal) of lists and forwarders whose results you believe.
  #forwarders: []

# Attached files.
attachments:
  # Mail with these types of file is held, and only an admin releases it.
  #dangerous: [exe, com, scr, pif, cpl, dll, xll, msi, msp, msc, chm, gadget, application, msix, msixbundle, appx, appxbundle, appinstaller, jar, jnlp, apk, elf, macho, bat, cmd, js, jse, vbs, vbe, wsf, wsh, wsc, sct, hta, ps1, reg, command, scpt, lnk, url, scf, website, iqy, appref-ms, library-ms, search-ms, settingcontent-ms, iso, img, udf, vhd, vhdx, dmg]
  # Types to add to that list.
  #also_dangerous: []
  # Types to take off that list.
  #not_dangerous: []
  # Mailboxes and domains of yours that may receive such files.
  #exempt: []
  # The most processes that one worker starts to open attachments.
  #decoders: 8

# Scanning for viruses.
clamav:
  # clamd's, such as /run/clamav/clamd.ctl or HOST:PORT. null: no scan.
  #socket: null
  # What happens to mail while clamd is away, fails or is late: deliver or defer. One of deliver,
  # defer.
  #when_unavailable: deliver
  # Larger mail is not scanned. Keep it within clamd's StreamMaxLength.
  #max_mb: 25

# Your own people, and those whom they write to.
correspondents:
  # Names to guard beside those in sent mail: Ann Lee, or {name: ..., private: [...]}.
  #people: []
  # Outside addresses and domains that imitate nobody, such as a namesake's.
  #genuine: []
  # Guard each of local_domains with the names that the others know, too.
  #one_organisation: false
  # Forget a correspondent when nobody has written to them for this long.
  #keep_days: 730
  # The fewest first-time senders to a mailbox in an hour that are a flood. null: off.
  #flood_senders: 30

# Which mailbox an address leads to.
aliases:
  # Look recipients up in Postfix's alias tables.
  #resolve: true
  # The folder of main.cf. null: the Postfix that `setup` found.
  #postfix_config: null
  # Seconds to wait for a table. After that, the address as sent decides.
  #timeout: 5

# Mail that your own users send.
outgoing:
  # The proxy for mail that your own users send.
  #listen: null
  # Hold a login's mail once this many in an hour, and half, are spam.
  #hourly_spam: 5
  # Or once it passes this many in an hour, and three times its busiest hour.
  #hourly_recipients: 200

# What the model looks at.
features:
  # Also learn from header fields, once the site has taught both ham and spam.
  #headers: true

# How text becomes words.
text:
  # Which libraries cut and stem words. Both give the same words; native is faster. One of native,
  # jieba-nltk.
  #engine: native
  # A UTF-8 file, one word a line, that replaces the Chinese stop list.
  #stop_words: null

# How to reach the next hop.
relay:
  # What the next hop speaks. One of smtp, lmtp.
  #protocol: smtp
  # Require TLS with a verified certificate. auto: when the next hop is on another host. One of
  # auto, always, never.
  #starttls: auto
  # Certificates to verify the next hop against, in place of the system's.
  #ca_file: null
  # Seconds to wait for the next hop. Postfix waits 100 for a proxy filter.
  #timeout: 90

# A trusted filter in front of this one.
upstream:
  # Keep incoming X-Spam headers below ours. The filter in front must own them.
  #keep_headers: false
  # Add the score in this header to ours. The filter in front must always replace it.
  #score_header: null
  # What that score is multiplied by.
  #weight: 1

# Held mail.
quarantine:
  # Delete unreviewed mail after this many days. null keeps it for good.
  #keep_days: null
  # Past this size spam is tagged and delivered. Warnings start at 80%.
  #max_size_mb: 10240

# The record of each message.
history:
  # Days to remember what happened to each message.
  #keep_days: 30

# Training.
learning:
  # Lessons to keep. The oldest of the larger class go first, and corrections last.
  #max_lessons: 100000
  # How many of one person's lessons a day are votes for their domain.
  #daily_cap: 10
  # A socket that takes lessons and nothing else, for Dovecot.
  #listen: null
  # Where a login such as bo owns the address bo@. If empty, Postfix's mydestination.
  #login_domains: []

# The web pages. null switches any listener off.
review:
  # The review pages and the JSON API.
  #listen: '127.0.0.1:10081'
  # The pages' address behind your reverse proxy. With local_domains, turns digests on.
  #public_url: null
  # Days for which the link in a digest works.
  #link_days: 14

# The daily list of held mail.
digest:
  # The local hour at which the daemon sends digests. null leaves it to `digest send`.
  #hour: 7
  # The digests' From address. null: postmaster's.
  #sender: null
  # The language of digests. both is English and Chinese. One of en, de, es, fr, ja, zh, both.
  #language: both

# Filtering without a proxy.
milter:
  # The milter, for Postfix or Sendmail.
  #listen: null

# Standing in for SpamAssassin's spamd.
spamc:
  # SpamAssassin's protocol, for spamc or Exim.
  #listen: null
  # Let its clients train with TELL.
  #allow_tell: false

# Standing in front of a mailbox server.
lmtp:
  # The proxy over LMTP, one reply per recipient.
  #listen: null

# Monitoring.
metrics:
  # Prometheus's /metrics, and /health.
  #listen: null

# The log, on standard error.
log:
  # The form of the daemon's log lines. One of text, json.
  #format: text

# Bounds on what clients may send.
limits:
  # The largest message taken. Keep it above the mail server's own limit.
  #message_mb: 128
  # Recipients of one message.
  #recipients: 1000
  # Connections to one worker.
  #connections: 1000
  # Mail that one worker has in hand. Past it, large messages are deferred.
  #memory_mb: 512
  # How long a client may stay silent.
  #idle_seconds: 300
  # How long a message waits for DNS, ClamAV and attachments together.
  #check_seconds: 10
  # A worker stuck for this long is replaced.
  #hang_seconds: 30
