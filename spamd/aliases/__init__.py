"""Which mailboxes an address leads to, by the tables of the Postfix in front of the filter.

Only the address in RCPT TO is looked up. ORCPT is never read, since a sender can write it.
"""
