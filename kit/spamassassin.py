"""Real SpamAssassin with one file of rules: one process, no plugin that asks the network."""

import json
import subprocess
from pathlib import Path

# Check runs the rules, and HTML is parsed without any plugin.
_PLUGINS = "loadplugin Mail::SpamAssassin::Plugin::Check\n"
_SCRIPT = r"""
use Mail::SpamAssassin;
my $folder = shift;
my $filter = Mail::SpamAssassin->new({
    rules_filename => "$folder/rules", site_rules_filename => "$folder/site",
    userprefs_filename => "/dev/null", userstate_dir => "$folder/state",
    local_tests_only => 1, dont_copy_prefs => 1,
});
while (my $path = <STDIN>) {
    chomp $path;
    open my $file, "<:raw", $path or die "$path: $!";
    my $message = $filter->parse(do { local $/; <$file> });
    my $status = $filter->check($message);
    print '"', $status->get_names_of_tests_hit(), "\"\n";
    $status->finish;
    $message->finish;
}
"""
SHIPPED_RULES = "/usr/share/spamassassin"


def hits(rules_text, paths, folder):
    """For each message, the names of the rules that fire."""
    for name in ("rules", "site"):
        (folder / name).mkdir(parents=True)
    (folder / "site/init.pre").write_text(_PLUGINS)
    # Without its list of top-level domains it finds no link in plain text.
    preamble = f"dns_available no\nuse_bayes 0\ninclude {SHIPPED_RULES}/20_aux_tlds.cf\n"
    (folder / "rules/local.cf").write_text(preamble + rules_text)
    done = subprocess.run(
        ["perl", "-e", _SCRIPT, folder],
        input="".join(f"{path}\n" for path in paths),
        capture_output=True,
        text=True,
        check=True,
    )
    return [set(json.loads(line).split(",")) - {""} for line in done.stdout.splitlines()]


def shipped_rules(*names):
    """SpamAssassin's own rule files as one text, without the parts that are for plugins."""
    kept = []
    for name in names:
        depth = 0
        for line in Path(SHIPPED_RULES, name).read_text(errors="replace").splitlines():
            word = [*line.split(), ""][0]
            depth += word in ("if", "ifplugin")
            if not depth and word in ("header", "body", "uri", "meta", "tflags"):
                kept += [line] * ("eval:" not in line)
            depth -= word == "endif"
    return "\n".join(kept) + "\n"
