"""A Battlesnake that heads for food, but never into a pocket too small for it.

python3 examples/battlesnake.py 8000
ecsnake play --mode battlesnake --bot http://127.0.0.1:8000
"""

import json
import sys
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

Cell = tuple[int, int]
State = dict[str, Any]
STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def cells(points: list[dict[str, int]]) -> list[Cell]:
    return [(point["x"], point["y"]) for point in points]


def neighbours(cell: Cell, state: State) -> dict[str, Cell]:
    """The cell that each move leads to."""
    found = {}
    for move, (right, up) in STEPS.items():
        x = cell[0] + right
        y = cell[1] + up
        if state["game"]["ruleset"]["name"] == "wrapped":
            x %= state["board"]["width"]
            y %= state["board"]["height"]
        found[move] = (x, y)
    return found


def free_cells(state: State) -> set[Cell]:
    board = state["board"]
    free = {(x, y) for x in range(board["width"]) for y in range(board["height"])}
    for snake in board["snakes"]:
        # The tail moves out of the way.
        free -= set(cells(snake["body"])[:-1])
    if state["game"]["ruleset"]["settings"]["hazardDamagePerTurn"] + 1 >= state["you"]["health"]:
        free -= set(cells(board["hazards"]))
    return free


def contested_cells(state: State) -> set[Cell]:
    """Where a rival that is at least as long could put its head."""
    me = state["you"]
    contested: set[Cell] = set()
    for snake in state["board"]["snakes"]:
        if snake["id"] != me["id"] and snake["length"] >= me["length"]:
            head = cells(snake["body"])[0]
            contested.update(neighbours(head, state).values())
    return contested


def distances(start: Cell, free: set[Cell], state: State) -> dict[Cell, int]:
    """Breadth-first search: the moves from `start` to each cell that it can reach."""
    if start not in free:
        return {}
    found = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours(cell, state).values():
            if neighbour in free and neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found


def choose(state: State) -> str:
    me = state["you"]
    moves = neighbours(cells(me["body"])[0], state)
    free = free_cells(state)
    contested = contested_cells(state)
    food = cells(state["board"]["food"])

    def merit(move: str) -> tuple[int, bool, int]:
        """Room matters most, then keeping clear of other heads, and then food."""
        reached = distances(moves[move], free, state)
        room = min(len(reached), me["length"])
        is_uncontested = moves[move] not in contested
        to_food = min((reached[cell] for cell in food if cell in reached), default=len(free))
        return room, is_uncontested, -to_food

    return max(moves, key=merit)


class Snake(BaseHTTPRequestHandler):
    # These keep the connection open, and send each answer without delay.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.answer({"apiversion": "1"})

    def do_POST(self) -> None:
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_move = urlsplit(self.path).path.endswith("/move")
        self.answer({"move": choose(state)} if is_move else {})

    def answer(self, body: dict[str, str]) -> None:
        data = json.dumps(body).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


if __name__ == "__main__":
    port = int(sys.argv[1]) if len(sys.argv) > 1 else 8000
    server = ThreadingHTTPServer(("127.0.0.1", port), Snake)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
