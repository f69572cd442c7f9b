"""Builds the game for the browser, serves it on the loopback address and prints the link."""
import argparse
import signal
import subprocess
import sys
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from site_starwake import LINK

HOST = "127.0.0.1"
USUAL_PORT = 8617  # a browser keeps saves by the port, so it should not change from day to day


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # the next build has the same address
        super().end_headers()

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Errors are still logged."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exc_info()[1], ConnectionError):  # a page may give a file up
            print(f"a request failed: {sys.exc_info()[1]}", file=sys.stderr)


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f'"{text}" is not a number from 0 to 65535')
    return int(text)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/play --web", description=__doc__,
                                     usage="%(prog)s [OPTIONS]", allow_abbrev=False)
    parser.add_argument("--web", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--mod", action="append", default=[], metavar="DIR_OR_ZIP",
                        help="bake a mod in; repeatable")
    parser.add_argument("--game", metavar="FOLDER",
                        help="build a game of your own, such as a copy of examples/starter")
    parser.add_argument("--port", type=port_number,
                        help=f"0 for any; by default {USUAL_PORT}, if that is free")
    in_link = parser.add_argument_group("the game's options, which go into the link")
    for name, kind in {**LINK, "language": "value"}.items():
        if kind == "flag":
            in_link.add_argument(f"--{name}", dest=name, action="store_const", const="1")
        else:
            in_link.add_argument(f"--{name}", dest=name)
    return parser.parse_args()


def listen(port: int | None, site: str) -> Server:
    handler = partial(Handler, directory=site)
    try:
        return Server((HOST, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is not None:
            sys.exit(f"tools/play: cannot serve on port {port}: {error.strerror}")
    print(f"Port {USUAL_PORT} is taken. What was saved there will not show here.", file=sys.stderr)
    return Server((HOST, 0), handler)


def play(given: argparse.Namespace, site: str) -> int:
    options = [f"--mod={mod}" for mod in given.mod] + [f"--game={given.game}"] * bool(given.game)
    built = subprocess.run([Path(__file__).with_name("build"), site, *options],
                           stdout=subprocess.DEVNULL)
    if built.returncode == 0:
        query = urlencode({name: value for name, value in vars(given).items()
                           if name in (*LINK, "language") and value is not None})
        with listen(given.port, site) as server:
            print(f"http://{HOST}:{server.server_port}/{query and '?'}{query}", flush=True)
            print("Open that link in a browser. Ctrl+C stops serving it.", file=sys.stderr)
            server.serve_forever()
    return built.returncode


def main() -> int:
    given = read_arguments()
    for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="starwake-site-") as site:
        try:
            return play(given, site)
        except KeyboardInterrupt:
            return 0


if __name__ == "__main__":
    sys.exit(main())
