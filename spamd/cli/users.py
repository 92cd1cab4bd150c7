"""`user` and `token`: who may use the review pages and the JSON API."""

import sys
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from spamd.operations.accounts import Accounts
    from spamd.store.accounts import Account

name_argument = click.argument("name")
domain_option = click.option(
    "--domain",
    "domains",
    multiple=True,
    help="Limit it to this domain's mail. May be repeated. [default: the whole site]",
)
stdin_option = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input's first line."
)


@click.group()
def user() -> None:
    """Manage the logins of the review pages."""


@user.command("add")
@name_argument
@domain_option
@stdin_option
def add_user(name: str, domains: tuple[str, ...], password_stdin: bool) -> None:
    """Add an admin."""
    _accounts().add_user(name, _password(password_stdin), domains)
    click.echo(f"Added {name}.")


@user.command()
@name_argument
@stdin_option
def passwd(name: str, password_stdin: bool) -> None:
    """Change a password, and log the user out everywhere."""
    _accounts().set_password(name, _password(password_stdin))
    click.echo(f"Changed the password of {name}.")


@user.command("domains")
@name_argument
@click.argument("domains", metavar="[DOMAIN]...", nargs=-1)
@click.option("--all", "whole_site", is_flag=True, help="Make them an admin of the whole site.")
def set_domains(name: str, domains: tuple[str, ...], whole_site: bool) -> None:
    """Replace the domains to which an admin is limited."""
    if bool(domains) == whole_site:
        raise click.UsageError("give either domains or --all")
    _accounts().set_domains(name, domains)
    click.echo(f"{name} is an admin of {', '.join(domains) or 'the whole site'}.")


@user.command("reset-totp")
@name_argument
def reset_totp(name: str) -> None:
    """Switch off the second factor of an admin who has lost it."""
    _accounts().reset_totp(name)
    click.echo(f"{name} can log in with their password alone.")


@user.command("remove")
@name_argument
def remove_user(name: str) -> None:
    """Remove an admin, and log them out everywhere."""
    _accounts().remove("user", name)
    click.echo(f"Removed {name}.")


@user.command("list")
def list_users() -> None:
    """List the admins."""
    users = _accounts().listed("user")
    rows = [(*_described(each), "on" if each.totp_secret else "off") for each in users]
    common.table(["Name", "Added", "Domains", "Second factor"], rows)


@click.group()
def token() -> None:
    """Manage the tokens of the JSON API."""


@token.command("add")
@name_argument
@domain_option
def add_token(name: str, domains: tuple[str, ...]) -> None:
    """Print a new token. It cannot be shown again."""
    click.echo(_accounts().add_token(name, domains))


@token.command("remove")
@name_argument
def remove_token(name: str) -> None:
    """Revoke a token."""
    _accounts().remove("token", name)
    click.echo(f"Revoked {name}.")


@token.command("list")
def list_tokens() -> None:
    """List the tokens' names."""
    common.table(["Name", "Added", "Domains"], map(_described, _accounts().listed("token")))


def _accounts() -> "Accounts":
    from spamd.operations.accounts import Accounts

    return Accounts(common.database(common.settings()), common.actor())


def _password(from_stdin: bool) -> str:
    try:
        if from_stdin:
            return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    except UnicodeDecodeError:
        raise Failure("the password is not UTF-8 text") from None


def _described(account: "Account") -> tuple[str, str, str]:
    domains = ",".join(sorted(account.domains or ["all"]))
    return account.name, common.when(account.created), domains
