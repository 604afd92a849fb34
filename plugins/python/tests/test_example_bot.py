import json
import subprocess
import sys

from support import ROOT, command


def test_the_example_battlesnake_answers_every_move_and_beats_a_random_bot():
    example = [sys.executable, ROOT / "examples" / "battlesnake.py", "0"]
    with subprocess.Popen(example, stdout=subprocess.PIPE, text=True) as server:
        try:
            bots = ["--bot", server.stdout.readline().strip(), "--bot", "random"]
            patience = ["--option", "timeout=10000"]
            lines = command("sim", "--mode=battlesnake", *bots, *patience, "--games=5", "--json")
        finally:
            server.kill()
    results = [json.loads(line) for line in lines.splitlines()]
    for result in results:
        assert result["winner"] == 0
        assert result["snakes"][0]["answers"]["missed"] == 0
    assert len(results) == 5
