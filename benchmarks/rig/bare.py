"""The peer: a FastAPI WebSocket handler that commits one row a message, and does nothing else."""

import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, WebSocket


def main(port: str, path: str) -> None:
    app, thread = FastAPI(), ThreadPoolExecutor(1)
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (text)"
    )

    def commit(text: str) -> None:
        database.execute("INSERT INTO rows VALUES (?)", (text,))

    @app.websocket("/{where}")
    async def handle(socket: WebSocket, where: str) -> None:
        await socket.accept()
        async for text in socket.iter_text():
            if where == "loop":
                commit(text)
            else:
                await asyncio.get_running_loop().run_in_executor(thread, commit, text)
            await socket.send_text("{}")

    uvicorn.run(
        app,
        port=int(port),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
