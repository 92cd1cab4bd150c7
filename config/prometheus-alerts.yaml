# Sample alert rules. They assume a scrape job named spamd-filter that points at metrics.listen.
groups:
  - name: spamd-filter
    rules:
      - alert: SpamFilterDown
        expr: up{job="spamd-filter"} == 0 or spamd_filter_workers == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The filter is down, and mail is waiting in the queue."}
      - alert: SpamFilterNextHopDown
        expr: spamd_filter_next_hop_up == 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "The next hop does not answer, so all mail is deferred."}
      - alert: SpamFilterDatabaseDown
        expr: spamd_filter_database_up == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The database is away. Ham flows, and spam is deferred."}
      - alert: SpamFilterDeferring
        expr: rate(spamd_filter_copies_total{outcome="deferred"}[10m]) > 0
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "Mail is being deferred. The log gives the cause."}
      - alert: SpamFilterMailWillBounce
        # One series for all the causes, so that a change of cause does not restart the clock.
        expr: >
          count by (instance) (
            up{job="spamd-filter"} == 0 or spamd_filter_workers == 0
            or spamd_filter_next_hop_up == 0
            or rate(spamd_filter_copies_total{outcome="deferred"}[2h]) > 0
          )
        for: 12h
        labels: {severity: page}
        annotations:
          summary: >
            Mail has waited for 12 hours, and Postfix bounces it after maximal_queue_lifetime
            (5 days by default). Mend the cause, or run: spamd-filter setup bypass
      - alert: SpamFilterResolverDown
        expr: spamd_filter_dns_up == 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Mail passes without SPF, DKIM, DMARC and DNS lists."}
      - alert: SpamFilterDnsListFailing
        expr: spamd_filter_dns_list_up == 0
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.zone }} fails its test. `spamd-filter status` says why."}
      - alert: SpamFilterChecksFailing
        expr: rate(spamd_filter_check_failures_total[10m]) > 0
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "A check fails or is late, and gives no points. The log names it."}
      - alert: SpamFilterPassedUnscored
        expr: increase(spamd_filter_unscored_total[1h]) > 0
        labels: {severity: warning}
        annotations: {summary: "A message was relayed with X-Spam-Error."}
      - alert: SpamFilterWorkersDying
        expr: increase(spamd_filter_worker_deaths_total[1h]) > 2
        labels: {severity: warning}
        annotations: {summary: "Workers keep crashing or hanging."}
      - alert: SpamFilterQuarantineFilling
        expr: spamd_filter_quarantine_bytes / spamd_filter_quarantine_capacity_bytes > 0.8
        labels: {severity: warning}
        annotations: {summary: "When the quarantine is full, spam is tagged and delivered."}
      - alert: SpamFilterHistoryIncomplete
        expr: increase(spamd_filter_history_dropped_total[1h]) > 0
        labels: {severity: info}
        annotations: {summary: "Some messages are in the log but not in the history."}
