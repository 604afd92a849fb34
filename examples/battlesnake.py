"""A Battlesnake that heads for food, but never into a pocket too small for it.

python3 examples/battlesnake.py 8000
ecsnake play --mode battlesnake --bot http://127.0.0.1:8000
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Cell = tuple[int, int]
STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}


def cells(points: list[dict[str, int]]) -> list[Cell]:
    return [(point["x"], point["y"]) for point in points]


def around(cell: Cell) -> dict[str, Cell]:
    return {move: (cell[0] + x, cell[1] + y) for move, (x, y) in STEPS.items()}


def choose(state: dict[str, Any]) -> str:
    board, me = state["board"], state["you"]
    free = {(x, y) for x in range(board["width"]) for y in range(board["height"])}
    free -= set(cells(board["hazards"]))
    contested: set[Cell] = set()
    for snake in board["snakes"]:
        body = cells(snake["body"])
        free -= set(body[:-1])
        if snake["id"] != me["id"] and snake["length"] >= me["length"]:
            contested.update(around(body[0]).values())
    food, moves = set(cells(board["food"])), around(cells(me["body"])[0])

    def merit(move: str) -> tuple[int, bool, int]:
        layer, room, distance, hungry = {moves[move]} & free, set[Cell](), 0, True
        while layer:
            room |= layer
            hungry = hungry and not layer & food
            distance += hungry
            layer = {cell for it in layer for cell in around(it).values()} & (free - room)
        return min(len(room), me["length"]), moves[move] not in contested, -distance

    return max(moves, key=merit)


class Snake(BaseHTTPRequestHandler):
    # These keep the connection open, and send each answer without delay.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.answer({"apiversion": "1"})

    def do_POST(self) -> None:
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer({"move": choose(state)} if self.path.endswith("/move") else {})

    def answer(self, body: dict[str, str]) -> None:
        data = json.dumps(body).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Snake)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
