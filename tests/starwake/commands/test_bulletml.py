import subprocess
import sys
from pathlib import Path
from typing import Any

from program import ROOT, ProgramTest, Result

SHOT = "<fire><bullet/></fire>"


def top(actions: str, others: str = "") -> str:
    return f'<bulletml>\n<action label="top">\n{actions}\n</action>\n{others}</bulletml>'


class BulletML(ProgramTest):
    def write(self, text: str | bytes, name: str = "Wave 1/A-b.xml") -> Path:
        file = self.scratch / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    def take(self, *files: Path, status: int = 0) -> Result:
        result = subprocess.run(
            [sys.executable, "-B", ROOT / "tools" / "import-bulletml", *files, "--into", "mod"],
            cwd=self.scratch, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def shots(self, text: str) -> tuple[list[Any], list[Any]]:
        """The shows and hides of the bullets that it fires in three seconds."""
        self.assertEqual(self.take(self.write(text)).stdout, "wave_1_a_b\n")
        _, steps = self.traced("--mod", "mod", "--stage", "wave_1_a_b_demo", "--pilot", "idle",
                               "--ticks", "180")
        shows, hides = ([step for step in steps if step["group"] == "bullets"
                         and step["event"] == event] for event in ("show", "hide"))
        return shows, hides

    def written(self) -> str:
        return (self.scratch / "mod/data/patterns/wave_1_a_b.json").read_text()

    def test_a_repeat_is_one_readable_step_that_passes_check(self) -> None:
        self.take(self.write(top(
            '<repeat><times>(3+$rank*6)*2</times><action><fire><direction type="absolute">90'
            "</direction><speed>1.5</speed><bullet/></fire><wait>6</wait></action></repeat>")))
        self.assertIn('{"fire": "orb_small", "aim": "absolute", "direction": 90, "speed": 180, '
                      '"wait": 0.1, "repeat": "6 + rank * 4"}', self.written())
        self.assertEqual(self.starwake("check", "--mod", "mod").stderr, "")

    def test_waits_and_repeats_round_down_and_a_vanish_waits_for_the_tick(self) -> None:
        shows, _ = self.shots(top(
            f"{SHOT}<wait>9</wait><repeat><times>0</times><action>{SHOT}</action></repeat>"
            f"<repeat><times>2+$rank*2</times><action><wait>10+$rank*2</wait>{SHOT}</action>"
            f"</repeat><vanish/>{SHOT}<wait>1</wait>{SHOT}"))
        self.assertEqual([show["tick"] - shows[1]["tick"] for show in shows[1:]], [0, 10, 20, 20])

    def test_parameters_reach_a_bullet_that_turns_and_fires(self) -> None:
        shows, _ = self.shots(top(
            '<fireRef label="f"><param>270</param></fireRef>',
            '<fire label="f"><direction type="absolute">0</direction><speed>0</speed>'
            '<bulletRef label="b"><param>$1</param></bulletRef></fire><bullet label="b"><action>'
            '<changeDirection><direction type="absolute">$1</direction><term>1</term>'
            "</changeDirection><changeSpeed><speed>1</speed><term>1</term></changeSpeed>"
            f"<accel><vertical>0.5</vertical><term>1</term></accel><wait>50</wait>{SHOT}"
            "</action></bullet>"))
        self.assertAlmostEqual(shows[1]["x"], 200, delta=4)
        self.assertAlmostEqual(shows[1]["y"], 270, delta=2)

    def test_a_random_parameter_is_drawn_once(self) -> None:
        self.take(self.write(top(
            '<fireRef label="f"><param>$rand</param></fireRef>',
            '<fire label="f"><direction>$1</direction><speed>$1</speed><bullet/></fire>')))
        self.assertEqual(self.written().count("random"), 1)
        self.assertEqual(self.starwake("check", "--mod", "mod").stderr, "")

    def test_tops_run_side_by_side_and_one_that_refers_to_itself_loops(self) -> None:
        shows, _ = self.shots(top(f'{SHOT}<wait>50</wait><actionRef label="top"/>',
                                  f'<action label="top2">{SHOT}</action>'))
        self.assertEqual(len(shows), 5)

    def test_files_as_people_save_them_are_read_alike(self) -> None:
        text = top(f"<!-- 弾 -->{SHOT}")
        self.take(self.write(text))
        clean = self.written()
        for content in (text.encode("utf-16"), text.replace("\n", "\r\n").encode("utf-8-sig"),
                        f'<?xml version="1.0" encoding="Shift_JIS"?>{text}'.encode("shift_jis")):
            self.take(self.write(content))
            self.assertEqual(self.written(), clean)

    def test_a_faulty_file_is_named_with_its_line_and_the_rest_are_imported(self) -> None:
        faults = {
            top("<fire>"): r"4: error: bad XML: mismatched tag; the <fire> of line 3",
            "": "1: error: bad XML",
            "<html/>": "1: error: <html> cannot stand in place of <bulletml>",
            "<bulletml/>": '1: error: no <action> has a label that starts with "top"',
            top("<wiat>1</wiat>"): '3: error: <wiat> .* did you mean "wait"',
            top("<wait>1+</wait>"): "3: error: <wait>: expected a number.* at the end",
            top("<wait>1/(2-2)</wait>"): "3: error: <wait> divides by zero",
            top("<fire/>"): "3: error: <fire> needs a <bullet> or a <bulletRef>",
            top('<actionRef label="tpo"/>'): '3: error: no <action> .*"tpo"; did you mean "top"',
            top('<actionRef label="top"/>'): '3: error: "top" leads back to itself',
            '<!DOCTYPE a [<!ENTITY b "c">]><bulletml/>': "1: error: entities are not read"}
        files = [self.write(text, f"bad/{index}.xml") for index, text in enumerate(faults)]
        result = self.take(*files, self.scratch / "absent.xml", self.write(top(SHOT)), status=1)
        for index, message in enumerate(faults.values()):
            self.assertRegex(result.stderr, f"bad/{index}.xml:{message}")
        self.assertIn("absent.xml: error: cannot read it", result.stderr)
        self.assertEqual(result.stdout, "wave_1_a_b\n")

    def test_it_never_overwrites_another_files_pattern(self) -> None:
        self.take(self.write(top(SHOT)))
        first = self.written()
        (self.scratch / "mod/data/patterns.json").write_text('{ // mine\n"my_own": {},}')
        for name in ("Wave 1/a_b.xml", "elsewhere/Wave 1/A-b.xml", "my/own.xml", "nova/burst.xml"):
            result = self.take(self.write(top(SHOT * 2), name), status=1)
            self.assertRegex(result.stderr, r"error: patterns\.\w+ is in .* already")
        self.assertEqual(self.written(), first)
