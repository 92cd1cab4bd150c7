"""`serve`, `reload` and `demo`."""

import os

import click

from spamd.cli import common

_PAST_TENSE = {"deliver": "delivered", "tag": "tagged", "quarantine": "quarantined"}


@click.command()
def serve() -> None:
    """Run the daemon in the foreground."""
    from spamd.daemon import supervisor

    supervisor.serve(common.config_path())


@click.command(hidden=True)
def reload() -> None:
    """For the unit's ExecReload: have the daemon load its settings, and fail if it does not."""
    from spamd.daemon import reloading

    # Only from systemd, since the request would kill any process but the daemon.
    supervisor = os.environ.get("MAINPID", "")
    if not supervisor.isdecimal() or int(supervisor) == 0:
        raise click.UsageError("run `systemctl reload spamd-filter`, or send the daemon SIGHUP")
    reloading.request(int(supervisor))


@click.command()
@click.option("--once", is_flag=True, help="Stop as soon as the verdicts are printed.")
def demo(once: bool) -> None:
    """Filter some sample mail in a throwaway site, and open its review pages."""
    import contextlib
    import signal

    from spamd.daemon.demo import running
    from spamd.signals import as_lines

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), running() as site:
        rows = [
            (f"{r.outcome.score:5.1f}", r.outcome.verdict, _PAST_TENSE[r.outcome.action], r.subject)
            for r in site.results
        ]
        common.table(["Score", "Verdict", "Action", "Subject"], rows)
        for result in site.results:
            if result.explained:
                click.echo(f"\n{result.subject}, from {result.author}:")
                click.echo("\n".join(as_lines(result.outcome.signals)))
        if once:
            return
        click.echo(f"\nReview:    {site.review_url}  (user {site.user}, password {site.password})")
        click.echo(f"Send more: SMTP to {site.smtp_address}")
        click.echo(f"Inbox:     {site.inbox}")
        click.echo(f"Commands:  spamd-filter --config {site.config_path} status")
        click.echo("\nPress Ctrl-C to stop and remove all of this.")
        site.daemon.wait()
