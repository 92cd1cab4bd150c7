# Into Junk is spam, and from Junk to the inbox or the archive is ham.
require ["copy", "environment", "imapsieve", "special-use", "variables",
         "vnd.dovecot.imapsieve", "vnd.dovecot.pipe"];

if environment :matches "imap.user" "*" { set "user" "${1}"; }
if environment :matches "imap.mailbox" "*" { set "to" "${1}"; }
if environment :matches "vnd.dovecot.mailbox-from" "*" { set "from" "${1}"; }

# Mail programs make mailboxes of their own, which have a usual name and no mark. Their Trash may
# be called anything, so ham needs a destination that is known to hold wanted mail.
if anyof (string :is "${to}" ["Junk", "Spam", "Junk E-mail", "Junk Email", "垃圾邮件"],
          specialuse_exists "${to}" "\\Junk") {
  set "label" "spam";
} elsif allof (environment :is "imap.cause" "COPY",
               anyof (string :is "${to}" ["INBOX", "Archive", "Archives"],
                      specialuse_exists "${to}" "\\Archive"),
               anyof (string :is "${from}" ["Junk", "Spam", "Junk E-mail", "Junk Email", "垃圾邮件"],
                      specialuse_exists "${from}" "\\Junk")) {
  set "label" "ham";
} else {
  stop;
}

pipe :copy :try "submit" ["${label}", "${user}"];
