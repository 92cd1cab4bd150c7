"""Starting, reloading, stopping, and what the supervisor does about its children."""

import json
import os
import re
import socket
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
import pytest

from kit import mail
from kit.ports import free_port, listening, wait_for
from spamd.daemon import reloading

# The daemon, with a scorer that fails on cue as no real message is known to make it.
FRAGILE = """
import asyncio, os, signal, sys
from spamd.cli import main
from spamd.checks.clamav import ClamavCheck
from spamd.pipeline import Pipeline
read = Pipeline.read
def fragile(self, raw, *rest):
    if b"CRASH" in raw: os.kill(os.getpid(), signal.SIGKILL)
    while b"HANG" in raw: pass
    if b"RAISE" in raw: raise RuntimeError("private detail")
    return read(self, raw, *rest)
async def waiting(self, mail):
    await asyncio.sleep(60 if b"SLOW" in mail.raw else 0.5 * (b"LATER" in mail.raw))
    if b"LATER" in mail.raw: os.kill(os.getpid(), signal.SIGKILL)
    if b"FAILS" in mail.raw: raise RuntimeError("private detail")
Pipeline.read = fragile
ClamavCheck.gather = lambda self, mail: waiting(self, mail) if b"CHECK" in mail.raw else None
main()
"""


def attempt(site, raw):
    try:
        return site.send(raw)
    except ConnectionError:
        return "dropped"


def test_reload_takes_good_settings_and_keeps_the_old_for_bad(site, sink):
    site.start()
    [old] = wait_for(lambda: len(site.workers()) == 1 and site.workers())
    port = free_port()
    site.configure(thresholds={"quarantine": None}, listen=f"127.0.0.1:{port}").reload()
    wait_for(lambda: not old.is_running())
    site.port, former = port, site.port
    assert not listening(former)
    for mistake in ({"model": "bayes"}, {"model": "nb", "listen": sink.address, "next_hop": "a:1"}):
        site.configure(**mistake).reload()
        site.send(mail.SPAM)
    assert site.log().count("reload failed") == 2
    assert [message.header("X-Spam-Flag") for message in sink.messages] == ["YES", "YES"]


def reload_as_systemd_does(site, pid):
    command = [*site.command, "reload"]
    return subprocess.run(command, env={**os.environ, "MAINPID": str(pid)}, capture_output=True)


def test_the_reload_command_waits_and_tells_the_outcome(site, sink):
    site.start()
    port = free_port()
    site.configure(listen=f"127.0.0.1:{port}")
    assert reload_as_systemd_does(site, site.process.pid).returncode == 0
    assert listening(port)
    for mistake in ({"listen": sink.address, "next_hop": "a:1"}, {"model": "bayes"}):
        done = reload_as_systemd_does(site.configure(**mistake), site.process.pid)
        assert (done.returncode, b"keeps its old settings" in done.stderr) == (1, True)
    assert site.log().count("reload failed") == 2
    assert listening(port)


def test_the_reload_command_without_a_daemon(site, monkeypatch):
    for pid in ("", "none"):
        assert b"systemctl reload" in reload_as_systemd_does(site, pid).stderr
    beyond_any_pid = 2**22 + 1
    assert b"not running" in reload_as_systemd_does(site, beyond_any_pid).stderr
    monkeypatch.setattr(os, "kill", lambda *_: pytest.fail("the whole group was signalled"))
    reloading.answer(0, done=True)


def test_the_ready_line_names_the_socket_that_systemd_passed(site):
    with socket.create_server(("127.0.0.1", 0)) as passed:
        script = 'LISTEN_PID=$$ LISTEN_FDS=1 LISTEN_FDNAMES=listen exec "$@" 3<&0'
        command = ["sh", "-c", script, "sh", *site.command, "serve"]
        with site.log_path.open("ab") as log:
            site.process = subprocess.Popen(
                command, stdin=passed, stderr=log, start_new_session=True
            )
        ready = wait_for(lambda: re.search("ready: .*\n", site.log()))[0]
        assert f" listen 127.0.0.1:{passed.getsockname()[1]}," in ready


def test_sigterm_finishes_the_messages_in_hand(site, sink):
    site.start()
    arrived, go_on = threading.Event(), threading.Event()
    sink.answer = lambda stage, _: stage == "." and (arrived.set() or not go_on.wait(30))
    with site.client() as idle, site.client() as uploading, ThreadPoolExecutor() as pool:
        uploading.begin()
        relaying = pool.submit(site.send, mail.HAM)
        assert arrived.wait(30)
        site.process.terminate()
        assert idle.reply().startswith("421")
        go_on.set()
        assert relaying.result().startswith("250")
        assert uploading.finish(mail.SPAM).startswith("250")
    assert site.process.wait(30) == 0
    assert (len(sink.messages), len(site.held())) == (1, 1)


def test_a_stop_leaves_the_database_in_one_file(site):
    site.start().send(mail.SPAM)
    site.workers()[0].parent().children()[-1].kill()  # so that not all close it in good order
    assert site.stop() == 0
    assert [path.name for path in site.settings.state_dir.glob("store*")] == ["store.sqlite"]
    assert len(site.held()) == 1


def test_children_follow_a_killed_parent(site):
    site.start()
    children = psutil.Process(site.process.pid).children()
    site.process.kill()
    wait_for(lambda: all(not c.is_running() or c.status() == "zombie" for c in children))
    assert site.start().send(mail.HAM).startswith("250")


def test_a_port_in_use_is_named(site, sink):
    done = site.configure(listen=sink.address, next_hop="127.0.0.1:1").cli("serve")
    assert done.returncode == 1
    assert f"listen: cannot listen on {sink.address}: Address already in use" in done.stderr


@pytest.mark.parametrize("cue", ["CRASH", "HANG", "RAISE"])
def test_a_message_that_twice_fails_a_worker_is_relayed_unscored(site, sink, cue):
    site.command[1:3] = ["-c", FRAGILE]
    site.configure(limits={"hang_seconds": 3}).start()
    raw = b"X-Spam-Flag: forged\r\n" + mail.make(cue)
    first = "451 4.3.0 Try again later" if cue == "RAISE" else "dropped"
    for _ in range(2):
        assert attempt(site, raw) == first
        assert site.send(mail.HAM).startswith("250")
    assert site.send(raw).startswith("250")
    assert [bool(each.header("X-Spam-Error")) for each in sink.messages] == [False, False, True]
    assert sink.messages[2].header("X-Spam-Flag") is None
    assert "ALERT" in site.log()


def test_a_crash_in_a_check_is_blamed_on_its_own_message(site, sink):
    site.command[1:3] = ["-c", FRAGILE]
    site.configure(limits={"check_seconds": 3}).start()
    guilty, waiting = mail.make("CHECK LATER"), mail.make("CHECK SLOW")
    for _ in range(2):
        with site.client() as first, site.client() as second:
            for client, raw in ((first, guilty), (second, waiting)):
                client.begin()
                client.socket.sendall(raw + b".\r\n")
            with pytest.raises(OSError):
                first.reply()
    # A check that is late or fails gives no points, and the message is scored all the same.
    for raw in (guilty, waiting, mail.make("CHECK FAILS")):
        assert site.send(raw).startswith("250")
    assert [bool(each.header("X-Spam-Error")) for each in sink.messages] == [True, False, False]


def test_observing_relays_when_scoring_fails(site, sink):
    site.command[1:3] = ["-c", FRAGILE]
    raw = mail.make("RAISE")
    assert site.configure(mode="observe").start().send(raw).startswith("250")
    assert sink.messages[0].data == b"X-Spam-Trial: Error, not scored\r\n" + raw


def test_systemd_hears_of_each_step(site, folder):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(folder / "notify"))
        systemd.settimeout(60)

        def hear(state):
            while not systemd.recv(200).startswith(state):
                pass

        site.launch(env={"NOTIFY_SOCKET": str(folder / "notify"), "WATCHDOG_USEC": "3000000"})
        hear(b"READY=1")
        assert listening(site.port)
        hear(b"WATCHDOG=1")
        site.process.send_signal(1)
        hear(b"RELOADING=1\nMONOTONIC_USEC=")
        hear(b"READY=1")
        site.process.terminate()
        hear(b"STOPPING=1")
    assert site.process.wait(30) == 0


def test_workers_share_out_lasting_connections(site):
    site.configure(workers=2).start()
    wait_for(lambda: len(site.workers()) == 2)
    clients = [site.client() for _ in range(40)]
    served = [
        sum(c.status == "ESTABLISHED" and c.laddr[1] == site.port for c in worker.net_connections())
        for worker in site.workers()
    ]
    for client in clients:
        client.close()
    assert sum(served) == 40
    assert min(served) > 0


def test_metrics_health_status_and_json_logs(site, sink):
    port = free_port()
    site.configure(metrics={"listen": f"127.0.0.1:{port}"}, log={"format": "json"})
    assert not json.loads(site.cli("status", "--json").stdout)["daemon_answers"]
    site.configure(quarantine={"max_size_mb": len(mail.SPAM) / 0.9 / 2**20}).start()
    site.send(mail.HAM, xforward="IDENT=4AB12CD")
    site.send(mail.SPAM)
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as web:
        metrics = web.get("/metrics").text
        assert 'spamd_filter_copies_total{outcome="quarantine"} 1.0' in metrics
        assert "spamd_filter_next_hop_up 1.0" in metrics
        assert web.get("/health").status_code == 200
        status = site.cli("status").stdout
        assert status.count(" answers at ") == 2
        assert "1 held" in status
        assert "90% full" in status
        sink.stop()
        assert web.get("/health").status_code == 503
    rules = (Path(__file__).parents[2] / "config/prometheus-alerts.yaml").read_text()
    assert {word for word in re.findall(r"spamd_filter_\w+", rules) if word not in metrics} == set()
    events = [json.loads(line) for line in site.log().splitlines()]
    assert [e["action"] for e in events if e.get("queue_id") == "4AB12CD"] == ["deliver"]


def test_state_is_private(site):
    site.start().send(mail.SPAM)
    site.cli("train", "--ham", "-", input=mail.HAM, check=True)
    state = site.settings.state_dir
    assert [
        p.name for p in (state, *state.iterdir()) if stat.S_IMODE(p.stat().st_mode) & 0o77
    ] == []


def test_unreviewed_mail_expires_only_when_asked(site):
    site.start().send(mail.SPAM)
    site.reload()
    assert len(site.held()) == 1
    site.configure(quarantine={"keep_days": 1e-6}).reload()
    wait_for(lambda: not site.held())


def test_demo(folder):
    done = subprocess.run(
        [sys.executable, "-m", "spamd", "demo", "--once"],
        env={**os.environ, "TMPDIR": str(folder)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert all(word in done.stdout for word in ("delivered", "quarantined", "LOOKALIKE_DOMAIN"))
    notices = [line.split()[1] for line in done.stdout.splitlines() if line.endswith("is ready")]
    assert notices == ["ham", "spam"]
    assert "127.0.0.1" not in done.stdout and str(folder) not in done.stdout
    assert list(folder.iterdir()) == []


def test_the_demo_that_stays_says_where_it_is(folder):
    command, env = [sys.executable, "-m", "spamd", "demo"], {**os.environ, "TMPDIR": str(folder)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as demo:
        review = next((line for line in demo.stdout if line.startswith("Review:")), "")
        demo.terminate()
    assert "http://127.0.0.1:" in review
    assert list(folder.iterdir()) == []
