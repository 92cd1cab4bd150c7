"""Asking DNS, without ever stopping the mail."""
