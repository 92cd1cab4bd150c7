"""The proxy, over SMTP and LMTP."""
