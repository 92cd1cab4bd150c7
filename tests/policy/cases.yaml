# Each case: the config, what is known of a message, and "action verdict reason" for bo@example.com.
# Unless a case says otherwise the message is from ann@example.org, and scores 12 points.
ham: {points: 2.9, expect: deliver ham score}
just below spam: {points: 4.99, expect: deliver unsure score}
unfamiliar text: {points: -3, familiar: false, expect: deliver unsure score}
at the tag threshold: {points: 5, expect: tag spam score}
at the quarantine threshold: {points: 10, expect: quarantine spam score}
reject: {config: {thresholds: {reject: 11}}, expect: reject spam score}
every action off: {config: {thresholds: {tag: null, quarantine: null}}, expect: deliver spam score}
gtube takes the strongest action:
  {config: {thresholds: {reject: 5000}}, points: -9, gtube: true, expect: reject spam gtube}

untrained text is at most tagged: {may_hold: false, points: 40, expect: tag spam untrained}
a small rule does not hold it: {may_hold: false, added: 2, expect: tag spam untrained}
a large rule does: {may_hold: false, added: 5, expect: quarantine spam score}

corrected to ham: {corrections: {"": false}, added: 9, expect: deliver ham corrected}
corrected to spam: {corrections: {"": true}, points: -4, expect: tag spam corrected}
a correction alone never holds:
  {config: {thresholds: {quarantine: 5}}, corrections: {"": true}, points: 0, expect: tag spam corrected}
their own correction comes first:
  {corrections: {"": true, bo@example.com: false}, expect: deliver ham corrected}
another's does not count: {corrections: {cy@example.com: false}, expect: quarantine spam score}

the domain's thresholds:
  {config: {recipients: {Example.COM: {thresholds: {quarantine: 20}}}}, expect: tag spam score}
the mailbox's come first:
  config:
    recipients:
      bo+x@example.com: {thresholds: {quarantine: 11}}
      example.com: {thresholds: {quarantine: 20}}
  expect: quarantine spam score
opting out: {config: {recipients: {example.com: {opt_out: true}}}, expect: deliver spam opted-out}
opting back in:
  config: {recipients: {example.com: {opt_out: true}, bo@example.com: {opt_out: false}}}
  expect: quarantine spam score

a block holds: {config: {block: [example.org]}, points: -9, expect: quarantine ham blocked}
a block never rejects:
  {config: {block: [ann@example.org], thresholds: {reject: 11}}, expect: quarantine spam blocked}
a domain covers its subdomains:
  {config: {block: [example.org]}, author: a@mail.example.org, sender: "", points: 0, expect: quarantine ham blocked}
a star stands for the whole domain:
  {config: {block: ["*@example.org"]}, points: 0, expect: quarantine ham blocked}
and no look-alike:
  {config: {block: [example.org]}, author: a@badexample.org, sender: "", points: 0, expect: deliver ham score}
an allow entry alone only tags:
  {config: {allow: [ann@example.org]}, expect: tag spam allowed-unauthenticated}
an authenticated sender is delivered:
  config: {allow: [ann@example.org], auth_hosts: [mx.test]}
  results: mx.test; dkim=pass header.d=example.org
  expect: deliver spam allowed
but not on another host's word:
  config: {allow: [ann@example.org], auth_hosts: [mx.test]}
  results: elsewhere.test; dkim=pass header.d=example.org
  expect: tag spam allowed-unauthenticated
nor for another domain:
  config: {allow: [ann@example.org], auth_hosts: [mx.test]}
  sender: x@spammer.test
  results: mx.test; spf=pass smtp.mailfrom=spammer.test; dkim=fail header.d=example.org
  expect: tag spam allowed-unauthenticated
an allowed From does not excuse a blocked sender:
  config: {allow: [ann@example.org], block: [spammer.test]}
  sender: x@spammer.test
  expect: quarantine spam blocked
an address comes before its domain:
  {config: {allow: [ann@example.org], block: [example.org]}, points: 0, expect: deliver ham score}
the recipient's list comes before the site's:
  config: {block: [ann@example.org], recipients: {bo@example.com: {allow: [example.org]}}}
  points: 0
  expect: deliver ham score

own networks: {config: {own_networks: [192.0.2.0/24]}, client: 192.0.2.1, expect: tag spam own-mail}
a user who logged in, even if blocked:
  {config: {block: [example.org]}, authenticated: true, points: 0, expect: deliver ham own-mail}

untrained text is not rejected by a rule that only holds it:
  {config: {thresholds: {reject: 12}}, may_hold: false, points: 40, added: 5, expect: quarantine spam score}
weak signals alone only tag:
  {points: 1, signals: [{name: A, points: 20, kind: weak}], expect: tag spam circumstantial}
weak signals and spam words hold:
  {points: 6, signals: [{name: A, points: 4, kind: weak}], expect: quarantine spam score}
good words do not excuse a decisive signal:
  points: -20
  signals: [{name: A, points: 5, kind: decisive}, {name: B, points: -1}]
  expect: tag spam score
but the admin's rule does:
  {points: -20, added: -3, signals: [{name: A, points: 5, kind: decisive}], expect: deliver ham score}
credit offsets words: {points: 7, signals: [{name: A, points: -6, kind: credit}], expect: deliver ham score}
and nothing else:
  {points: 1, signals: [{name: A, points: -6, kind: credit}, {name: B, points: 5}], expect: tag spam score}
a known sender is never held for its words:
  {points: 40, signals: [{name: A, points: -6, kind: credit}, {name: B, points: 6}], expect: tag spam known-sender}
a least action beats opting out:
  config: {recipients: {bo@example.com: {opt_out: true}}}
  points: -9
  signals: [{name: A, points: 0, least_action: quarantine}]
  expect: quarantine ham enforced
and allow lists and own networks:
  config: {allow: [example.org], auth_hosts: [mx.test], own_networks: [192.0.2.0/24]}
  results: mx.test; dkim=pass header.d=example.org
  client: 192.0.2.1
  signals: [{name: A, points: 0, least_action: quarantine}]
  expect: quarantine spam enforced
a narrower signal replaces a wider one:
  points: 0
  signals: [{name: A, points: 0, least_action: quarantine}, {name: A, points: 0, scope: bo@example.com}]
  expect: deliver ham score

an alias has settings of its own:
  {config: {recipients: {abuse@example.com: {opt_out: true}}}, alias: abuse@example.com, expect: deliver spam opted-out}
and those of its mailbox:
  {config: {recipients: {bo@example.com: {opt_out: true}}}, alias: info@example.org, expect: deliver spam opted-out}
either spelling of a domain:
  {config: {block: [Bücher.example]}, author: a@xn--bcher-kva.example, points: 0, expect: quarantine ham blocked}

a wider reject threshold is never below their own hold score:
  config:
    recipients:
      example.com: {thresholds: {reject: 11}}
      bo@example.com: {thresholds: {quarantine: 15}}
  expect: tag spam score
but it applies above that:
  config: {thresholds: {reject: 11}, recipients: {bo@example.com: {thresholds: {quarantine: 15}}}}
  points: 16
  expect: reject spam score

an allowed network is delivered:
  {config: {allow: [192.0.2.0/24]}, client: "::ffff:192.0.2.9", expect: deliver spam allowed}
a blocked network is held:
  {config: {block: ["2001:db8::/32"]}, client: "2001:db8::1", points: 0, expect: quarantine ham blocked}
the narrower network decides:
  {config: {allow: [192.0.2.9], block: [192.0.2.0/24]}, client: 192.0.2.9, expect: deliver spam allowed}
a wildcard: {config: {block: ["a?n*@*.org"]}, points: 0, expect: quarantine ham blocked}
a wildcard matches whole addresses only:
  {config: {block: ["nn*@example.org", "ann*@example.or"]}, points: 0, expect: deliver ham score}
an address comes before a wildcard:
  {config: {block: ["a*@example.org"], allow: [ann@example.org]}, points: 0, expect: deliver ham score}
a top-level domain: {config: {block: [.org]}, points: 0, expect: quarantine ham blocked}
a pasted address:
  {config: {block: ["Ann <ann＠example。org>;"]}, points: 0, expect: quarantine ham blocked}

forwarded mail is not the forwarder's own:
  config: {allow: [forward.test], auth_hosts: [mx.test]}
  sender: SRS0=ab12=XY=example.org=ann@forward.test
  results: mx.test; spf=pass smtp.mailfrom=forward.test
  expect: quarantine spam score
a block follows the sender through a forwarder:
  config: {block: [x@spammer.test], allow: [forward.test]}
  sender: SRS0+a+12=XY=spammer.test=x@forward.test
  points: 0
  expect: quarantine ham blocked
and through two:
  config: {block: [spammer.test]}
  sender: SRS1=cd34=first.test==ab12=XY=spammer.test=x@forward.test
  points: 0
  expect: quarantine ham blocked
an allowed envelope does not deliver a forged From:
  config: {allow: [bulk.test], auth_hosts: [mx.test]}
  sender: bounces@bulk.test
  results: mx.test; spf=pass smtp.mailfrom=bulk.test; dmarc=fail header.from=example.org
  expect: tag spam allowed-unauthenticated
but it does deliver a list's mail:
  config: {allow: [bulk.test], auth_hosts: [mx.test]}
  sender: bounces@bulk.test
  results: mx.test; spf=pass smtp.mailfrom=bulk.test
  expect: deliver spam allowed
