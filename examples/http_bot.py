#!/usr/bin/env python3
"""Plays any of the games against the computer over HTTP, by picking legal moves at random.

    examples/http_bot.py http://127.0.0.1:8080 ludo
"""

import argparse
import json
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]


def ask(url: str, body: Json | None = None, token: str | None = None) -> Json:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=30) as reply:
        answer: Json = json.load(reply)
        return answer


def choose(state: Json) -> str:
    """Your own ideas go here. The state has the position as well as the legal moves."""
    return "roll" if state["awaiting"] == "roll" else str(random.choice(state["legal"]))


def play(server: str, game: str) -> Json:
    seats = [{"kind": "human", "name": "Bot"}, {"kind": "computer", "level": 2}]
    state = ask(f"{server}/api/v1/tables", {"game": game, "seats": seats})
    table, token = f"{server}/api/v1/tables/{state['id']}", state["tokens"][0]
    while state["result"] is None:
        if state["seat"] == 0:
            # With the request's id, a bot that loses the answer can safely send it again.
            action = {"action": choose(state), "version": state["version"]}
            state = ask(f"{table}/actions", action | {"request_id": uuid.uuid4().hex}, token)
        else:
            time.sleep(0.01)  # The table's WebSocket would save asking.
            state = ask(table)
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the computer over HTTP.")
    parser.add_argument("server", help="the address that parlour serve prints")
    parser.add_argument("game", choices=["chess", "ludo", "snakes"])
    given = parser.parse_args()
    try:
        state = play(given.server.rstrip("/"), given.game)
    except urllib.error.HTTPError as refusal:
        sys.exit(f"The server refused: {refusal.read().decode()}")
    except (OSError, ValueError) as error:
        sys.exit(f"The server cannot be reached: {error}")
    winners = state["result"]["seats"]
    outcome = "won" if 0 in winners else "lost" if winners else "drew"
    print(f"The bot {outcome} after {len(state['played'])} actions ({state['result']['reason']}).")


if __name__ == "__main__":
    main()
