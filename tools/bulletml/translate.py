"""From a document to patterns: one for the file, and one for each action that it refers to and each
bullet that acts. Where BulletML leaves something open, this does as libbulletml does."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from .document import Document, Element, Problem
from .formula import Arguments, Formula, read

Step = dict[str, Any]
Pattern = dict[str, Any]
Setting = tuple[str, Formula]  # a type, such as "absolute", and a value

TICKS_A_SECOND = 60
ONE = Formula(Fraction(1))
PLAIN_BULLET, ACTING_BULLET = "orb_small", "orb"
MAX_DEPTH, MAX_PARAMETERS, MAX_STEPS, MAX_ID = 10, 6, 1000, 100  # the game's
DRIVES = {"turn_to", "speed_to"}


def id_of(text: str) -> str:
    return re.sub("[^a-z0-9]", "_", text.lower())


def own_parameter(number: int) -> Formula:
    return Formula.of(f"p{number}")


def seconds(ticks: Formula) -> Formula:
    """As a plain number if that is exact; otherwise the ticks stay in sight."""
    if not ticks.terms and ticks.constant % 3 == 0:
        return ticks.scaled(Fraction(1, TICKS_A_SECOND))
    return Formula.of(f"{ticks.bracketed()} / {TICKS_A_SECOND}")


def parameters_in(steps: list[Step]) -> list[str]:
    """The names that formulas read. A name before a colon is another pattern's."""
    return sorted(set(re.findall(r'\b(?:p|draw)\d+\b(?!":)', json.dumps(steps))))


def actions_of(bullet: Element) -> list[Element]:
    return [child for child in bullet.children if child.name.startswith("action")]


def flatten(elements: list[Element]) -> Iterator[Element]:
    for element in elements:
        yield from flatten(element.children) if element.name == "action" else [element]


class Translator:
    def __init__(self, document: Document, name: str, speed: Fraction) -> None:
        self.document, self.name, self.speed = document, name, speed
        self.is_horizontal = document.root.type == "horizontal"
        self.patterns: dict[str, Pattern] = {name: {}}
        self.ids: dict[Element, str] = {}
        self.draws: dict[str, Formula] = {}  # random values that the present <fire> must keep
        tracks = [[top] for top in document.tops]
        tracks += [actions_of(each) for each in document.root.walk() if each.name == "bullet"]
        self.first_fires = {next(self.reach(track, "fire", set()), None) for track in tracks}

    def reach(self, elements: list[Element], name: str, seen: set[Element]) -> Iterator[Element]:
        """The elements of that name that a track meets, in order."""
        for element in elements:
            element = self.document.target(element)
            if element.name == name:
                yield element
            elif element.name in ("action", "repeat") and element not in seen:
                seen.add(element)
                yield from self.reach(element.children, name, seen)

    def waits(self, element: Element) -> bool:
        return any(self.reach([element], "wait", set()))

    # ---- Patterns ----

    def new_id(self, label: str) -> str:
        stem = found = f"{self.name}__{id_of(label)}"[:MAX_ID - 4]
        count = 1
        while found in self.patterns:
            count += 1
            found = f"{stem}_{count}"
        self.patterns[found] = {}
        return found

    def define(self, name: str, steps: list[Step], line: int) -> None:
        names = parameters_in(steps)
        if len(names) > MAX_PARAMETERS:
            raise Problem(line, f"this needs more than {MAX_PARAMETERS} parameters")
        pattern = self.patterns[name]
        if names:
            pattern["parameters"] = dict.fromkeys(names, 0)
        pattern["steps"] = steps or [{"wait": 0}]
        if self.depth(steps) > MAX_DEPTH:
            raise Problem(line, f"its repeats and references are nested over {MAX_DEPTH} deep")

    def depth(self, steps: list[Step]) -> int:
        inner = [self.patterns[step["call"]].get("steps", []) if "call" in step else step["steps"]
                 for step in steps if "call" in step or "steps" in step]
        return 1 + max(map(self.depth, {id(each): each for each in inner}.values()), default=0)

    def pattern_of(self, element: Element) -> str:
        """The id of the pattern for an <action> or a <bullet>, which is made once."""
        if element not in self.ids:
            name = self.ids[element] = self.new_id(element.label or element.name)
            body = [element] if element.name == "action" else actions_of(element)
            self.define(name, self.steps(body, own_parameter), element.line)
        return self.ids[element]

    def run(self, key: str, element: Element, arguments: Arguments) -> Step:
        """The fields that call an action's pattern, or give a bullet its own."""
        used = sorted({int(number) for number in self.numbers_used(element)})
        values = {f"p{number}": arguments(number).to_json(element.line) for number in used}
        name = self.pattern_of(element)
        if "steps" in self.patterns[name]:
            known = self.patterns[name].get("parameters", {})
            values = {each: value for each, value in values.items() if each in known}
        return {key: name} | ({"arguments": values} if values else {})

    @staticmethod
    def numbers_used(element: Element) -> list[str]:
        body = [element] if element.name == "action" else actions_of(element)
        return re.findall(r"\$([1-9])", " ".join(x.text for each in body for x in each.walk()))

    def bind(self, reference: Element, outer: Arguments, in_place: bool = False) -> Arguments:
        """The arguments inside what it stands for. A fire or a bullet is written out in place, so
        a random argument that it uses twice is set aside, to be drawn only once."""
        target = self.document.target(reference)
        if target is reference:
            return outer
        values = [read(param, outer) for param in reference.children]
        text = " ".join(each.text for each in target.walk())
        for index, value in enumerate(values):
            if in_place and "random" in str(value) and text.count(f"${index + 1}") > 1:
                name = f"draw{len(self.draws) + 1}"
                self.draws[name], values[index] = value, Formula.of(name)
        return lambda number: values[number - 1] if number <= len(values) else Formula()

    # ---- Steps ----

    def steps(self, elements: list[Element], arguments: Arguments) -> list[Step]:
        steps: list[Step] = []
        vanishes = False
        for element in flatten(elements):
            if vanishes and self.waits(element):
                break  # until then, what follows a <vanish> still runs
            if element.name == "vanish":
                vanishes = True
            elif element.name == "actionRef" and self.leads_back(element):
                return [self.loop(element, elements, steps)]
            else:
                for step in self.translate(element, arguments):
                    append(steps, step)
        if len(steps) >= MAX_STEPS:
            raise Problem(elements[0].line, f"this makes more than {MAX_STEPS} steps in one list")
        return steps + [{"vanish": True}] * vanishes

    def leads_back(self, reference: Element) -> bool:
        seen: set[Element] = set()
        target = self.document.target(reference)
        list(self.reach(target.children, "", seen))
        return target in seen and any(reference in each.children for each in seen)

    def loop(self, reference: Element, around: list[Element], steps: list[Step]) -> Step:
        """With no condition to end it, an action that refers to itself repeats for ever."""
        is_direct = around == [self.document.target(reference)]
        if not is_direct or reference.children or not self.waits(reference):
            raise Problem(reference.line, f'"{reference.label}" leads back to itself, which works '
                          "only directly, with no <param>, after a <wait>; use <repeat>")
        return repeated(steps, {"forever": True})

    def translate(self, element: Element, arguments: Arguments) -> list[Step]:
        if element.name == "wait":
            wait = read(element, arguments).floor()
            return [{"wait": seconds(wait).to_json(element.line)}] * (wait.bounds()[1] > 0)
        if element.name == "actionRef":
            return [self.run("call", self.document.target(element), self.bind(element, arguments))]
        if element.name == "repeat":
            return self.repeat(element, arguments)
        if element.name in ("fire", "fireRef"):
            return [self.fire(element, arguments)]
        return self.change(element, arguments)

    def repeat(self, element: Element, arguments: Arguments) -> list[Step]:
        times = read(element.need("times"), arguments)
        body = self.steps([element.need("action", "actionRef")], arguments)
        if times.bounds()[1] < 2 or not body:  # even 0 runs once
            return body
        if times.bounds()[0] < 1:
            times = Formula.of(f"max(1, {times})")
        times = times if times.terms else times.floor()
        return [repeated(body, {"repeat": times.to_json(element.line)})]

    def setting(self, element: Element | None, arguments: Arguments,
                before: Setting | None = None) -> Setting | None:
        """A bullet's <direction> or <speed> replaces its fire's, or in a sequence adds to it."""
        if not element:
            return before
        value = read(element, arguments)
        if before and element.type == "sequence":
            return before[0], before[1] + value
        if element.name == "direction" and element.type == "absolute" and self.is_horizontal:
            value = value.plus(-90)
        return element.type, value

    def fire(self, element: Element, outer: Arguments) -> Step:
        kept, self.draws = self.draws, {}
        fire, arguments = self.document.target(element), self.bind(element, outer, True)
        held = fire.need("bullet", "bulletRef")
        bullet, inner = self.document.target(held), self.bind(held, arguments, True)
        aim, direction = self.setting(bullet.find("direction"), inner, self.setting(
            fire.find("direction"), arguments)) or ("aim", Formula())
        origin, speed = self.setting(bullet.find("speed"), inner, self.setting(
            fire.find("speed"), arguments)) or ("absolute", ONE)

        fires = next(self.reach(actions_of(bullet), "fire", set()), None)
        step: Step = {"fire": ACTING_BULLET if fires else PLAIN_BULLET}
        if aim != "aim":
            is_first = aim == "sequence" and fire in self.first_fires
            step["aim"] = "player_then_sequence" if is_first else aim
        if direction != Formula():
            step["direction"] = direction.to_json(fire.line)
        step |= self.speed_fields("speed", origin, speed, fire.line)
        if origin == "sequence" and fire in self.first_fires:
            step["first_speed"] = ONE.scaled(self.speed).to_json(fire.line)
        step |= self.pattern_fields(bullet, inner)
        draws, self.draws = self.draws, kept
        return self.with_draws(step, draws, fire) if draws else step

    def speed_fields(self, key: str, origin: str, speed: Formula, line: int) -> Step:
        return ({key: speed.scaled(self.speed).to_json(line)}
                | ({} if origin == "absolute" else {"speed_from": origin}))

    def pattern_fields(self, bullet: Element, arguments: Arguments) -> Step:
        actions = actions_of(bullet)
        if not any(action.children or action.name == "actionRef" for action in actions):
            return {}
        if len(actions) == 1 and actions[0].name == "actionRef":
            return self.run("pattern", self.document.target(actions[0]),
                            self.bind(actions[0], arguments))
        return self.run("pattern", bullet, arguments)

    def with_draws(self, step: Step, draws: dict[str, Formula], fire: Element) -> Step:
        name = self.new_id(fire.label or "fire")
        self.define(name, [step], fire.line)
        return {"call": name, "arguments": {
            each: draws.get(each, Formula.of(each)).to_json(fire.line)
            for each in parameters_in([step])}}

    def change(self, element: Element, arguments: Arguments) -> list[Step]:
        line = element.line
        term = read(element.need("term"), arguments).floor()
        time = {"time": seconds(term).to_json(line)}

        def goal(given: Element) -> Setting:
            """A change's sequence is by so much in each tick."""
            kind, value = self.setting(given, arguments) or ("", Formula())
            return ("relative", value * term) if kind == "sequence" else (kind, value)

        if element.name == "changeSpeed":
            return [self.speed_fields("speed_to", *goal(element.need("speed")), line) | time]
        if element.name == "changeDirection":
            aim, turn = goal(element.need("direction"))
            low, high = turn.bounds()
            if element.need("direction").type == "relative" and max(-low, high) > 180:
                turn = (turn.plus(180) % Formula(Fraction(360))).plus(-180)  # the short way round
            return [{"turn_to": turn.to_json(line)} | ({} if aim == "aim" else {"aim": aim}) | time]
        axes = [("horizontal", "y", -1), ("vertical", "x", 1)] if self.is_horizontal else [
            ("horizontal", "x", 1), ("vertical", "y", 1)]
        by_origin: dict[str, Step] = {}
        for name, axis, sign in axes:
            if given := element.find(name):
                origin, value = goal(given)
                fields = self.speed_fields(axis, origin, value.scaled(sign), line)
                step = by_origin.setdefault(origin, {"accelerate": {}})
                step["accelerate"][axis] = fields.pop(axis)
                step |= fields | time
        return list(by_origin.values())


def append(steps: list[Step], step: Step) -> None:
    """Into the step before, where one step can say both."""
    last = steps[-1] if steps else {"wait": 0}
    if last.keys() & {"wait", "repeat", "forever", "vanish"}:
        steps.append(step)
    elif step.keys() == {"wait"}:
        last |= step
    elif (DRIVES & last.keys() and DRIVES & step.keys() and last.keys() & step.keys() == {"time"}
          and last["time"] == step["time"]):
        steps[-1] = {key: value for key, value in last.items() if key != "time"} | step
    else:
        steps.append(step)


def repeated(steps: list[Step], how: Step) -> Step:
    if len(steps) == 1 and not steps[0].keys() & {"repeat", "forever", "vanish"}:
        return steps[0] | how
    return how | {"steps": steps}


def translate(document: Document, name: str, speed: Fraction) -> dict[str, Pattern]:
    """`speed` is the units a second that BulletML's speed of 1 stands for."""
    translator = Translator(document, name, speed)
    *others, last = [translator.steps([top], lambda _: Formula()) for top in document.tops]
    forks = [steps[0] | {"parallel": True} if len(steps) == 1 else
             {"parallel": True, "steps": steps} for steps in others if steps]
    translator.define(name, forks + last, document.root.line)
    return translator.patterns
