"""Reads a BulletML file into elements that know their lines, and refuses what is not BulletML."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

MAX_BYTES = 1 << 20
MAX_DEPTH = 100

# What each element may hold. Those that are not listed hold a formula.
CHILDREN = {
    "bulletml": "action bullet fire",
    "action": "repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef",
    "bullet": "direction speed action actionRef",
    "fire": "direction speed bullet bulletRef",
    "repeat": "times action actionRef",
    "changeDirection": "direction term",
    "changeSpeed": "speed term",
    "accel": "horizontal vertical term",
    "actionRef": "param",
    "bulletRef": "param",
    "fireRef": "param",
    "vanish": "",
}
TYPES = {
    "bulletml": "none vertical horizontal",
    "direction": "aim absolute relative sequence",
    "speed": "absolute relative sequence",
    "horizontal": "absolute relative sequence",
    "vertical": "absolute relative sequence",
}


class Problem(Exception):
    """What is wrong with a file, and on which line; 0 for the file as a whole."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def suggestion(word: str, choices: Iterable[str]) -> str:
    near = difflib.get_close_matches(word, list(choices), 1)
    return f'; did you mean "{near[0]}"?' if near else ""


@dataclass(eq=False)
class Element:
    name: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: list["Element"] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.attributes.get("label", "")

    @property
    def type(self) -> str:
        return self.attributes.get("type") or TYPES[self.name].split()[0]

    def find(self, *names: str) -> "Element | None":
        found = [child for child in self.children if child.name in names]
        if len(found) > 1:
            raise Problem(found[1].line, f"<{self.name}> has a <{found[0].name}> already")
        return found[0] if found else None

    def need(self, *names: str) -> "Element":
        found = self.find(*names)
        if not found:
            raise Problem(self.line, f"<{self.name}> needs a <{'> or a <'.join(names)}>")
        return found

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def check(element: Element, parent: Element | None) -> None:
    allowed = CHILDREN.get(parent.name, "").split() if parent else ["bulletml"]
    if element.name not in allowed:
        where = f"in <{parent.name}>" if parent else "in place of <bulletml>"
        raise Problem(element.line, f"<{element.name}> cannot stand {where}"
                      + suggestion(element.name, allowed))
    types = TYPES.get(element.name, "").split()
    if types and element.type not in types:
        raise Problem(element.line, f'expected a type of {", ".join(types)}, '
                      f'found "{element.type}"')


def read_source(path: Path) -> bytes | str:
    """Expat knows no encoding of several bytes but Unicode's, and many files are in Shift_JIS."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(0, f"cannot read it: {error.strerror}") from error
    if len(source) > MAX_BYTES:
        raise Problem(0, f"expected at most {MAX_BYTES} bytes")
    declared = re.match(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""", source)
    if not declared:
        return source
    encoding = declared[1].decode()
    try:
        return source.decode(encoding)
    except LookupError as error:
        raise Problem(1, f'the encoding "{encoding}" is unknown') from error
    except UnicodeDecodeError as error:
        raise Problem(source.count(b"\n", 0, error.start) + 1,
                      f"this is not {encoding}, which the first line says that it is") from error


def parse(path: Path) -> Element:
    parser = expat.ParserCreate()
    top = Element("", {}, 0)
    open_elements = [top]

    def start(name: str, attributes: dict[str, str]) -> None:
        element = Element(name.split(":")[-1], attributes, parser.CurrentLineNumber)
        check(element, None if open_elements[-1] is top else open_elements[-1])
        if len(open_elements) > MAX_DEPTH:
            raise Problem(element.line, f"elements are nested more than {MAX_DEPTH} deep")
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def add_text(text: str) -> None:
        open_elements[-1].text += text

    def refuse_entity(*_: object) -> None:
        raise Problem(parser.CurrentLineNumber, "entities are not read; write their text in place")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(read_source(path), True)
    except expat.ExpatError as error:
        last = open_elements[-1]
        hint = "" if last is top else f"; the <{last.name}> of line {last.line} is still open"
        raise Problem(error.lineno, f"bad XML: {expat.ErrorString(error.code)}{hint}") from error
    return top.children[0]


class Document:
    def __init__(self, path: Path) -> None:
        self.root = parse(path)
        self.labelled = {(each.name, each.label): each for each in self.root.walk() if each.label}
        self.tops = [each for each in self.root.walk()
                     if each.name == "action" and each.label.startswith("top")]
        if not self.tops:
            raise Problem(self.root.line, 'no <action> has a label that starts with "top", so '
                          "there is nothing to run")

    def target(self, element: Element) -> Element:
        """What a reference stands for. Anything else stands for itself."""
        name = element.name.removesuffix("Ref")
        if name == element.name:
            return element
        if (name, element.label) not in self.labelled:
            raise Problem(element.line, f'no <{name}> has the label "{element.label}"' + suggestion(
                element.label, (label for kind, label in self.labelled if kind == name)))
        return self.labelled[name, element.label]
