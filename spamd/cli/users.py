"""`user` and `token`: who may use the review pages and the JSON API."""

import sys
from typing import TYPE_CHECKING

import click

from spamd.cli import common
from spamd.errors import Failure

if TYPE_CHECKING:
    from sqlalchemy import Table

    from spamd.operations.accounts import Accounts

name_argument = click.argument("name")
stdin_option = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input's first line."
)


@click.group()
def user() -> None:
    """Manage the logins of the review pages."""


@user.command("add")
@name_argument
@stdin_option
def add_user(name: str, password_stdin: bool) -> None:
    """Add an admin."""
    _accounts().add_user(name, _password(password_stdin))
    click.echo(f"Added {name}.")


@user.command()
@name_argument
@stdin_option
def passwd(name: str, password_stdin: bool) -> None:
    """Change a password, and log the user out everywhere."""
    _accounts().set_password(name, _password(password_stdin))
    click.echo(f"Changed the password of {name}.")


@user.command("remove")
@name_argument
def remove_user(name: str) -> None:
    """Remove an admin, and log them out everywhere."""
    _accounts().remove_user(name)
    click.echo(f"Removed {name}.")


@user.command("list")
def list_users() -> None:
    """List the admins."""
    from spamd.store.accounts import users

    _print_names(users)


@click.group()
def token() -> None:
    """Manage the tokens of the JSON API."""


@token.command("add")
@name_argument
def add_token(name: str) -> None:
    """Print a new token. It cannot be shown again."""
    click.echo(_accounts().add_token(name))


@token.command("remove")
@name_argument
def remove_token(name: str) -> None:
    """Revoke a token."""
    _accounts().remove_token(name)
    click.echo(f"Revoked {name}.")


@token.command("list")
def list_tokens() -> None:
    """List the tokens' names."""
    from spamd.store.accounts import api_tokens

    _print_names(api_tokens)


def _accounts() -> "Accounts":
    from spamd.operations.accounts import Accounts

    return Accounts(common.database(common.settings()), common.whoami())


def _password(from_stdin: bool) -> str:
    try:
        if from_stdin:
            return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    except UnicodeDecodeError:
        raise Failure("the password is not UTF-8 text") from None


def _print_names(table: "Table") -> None:
    from spamd.store import accounts

    names = accounts.names(common.database(common.settings()), table)
    common.table(["Name", "Added"], [(name, common.when(at)) for name, at in names.items()])
