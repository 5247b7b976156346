import io
import wave

import miniaudio
import pytest

from components.definitions import CardDef, CardKind, Media
from components.terms import Element
from game.ui.audio import SOUNDS, speaker
from game.ui.audio.decoding import BYTES_A_SECOND, LONGEST_SECONDS, RATE, Loop, decode
from game.ui.audio.effects import MOST_ALIKE, MOST_AT_ONCE
from game.ui.audio.music import FALL_SECONDS, RISE_SECONDS
from game.ui.sounds import Sounds

FRAME = 1 / 60
RAMP = bytes(range(256)) * 100


def wav(samples):
    with wave.open(buffer := io.BytesIO(), "wb") as sound:
        sound.setparams((2, 2, RATE, 0, "NONE", ""))
        sound.writeframes(samples)
    return buffer.getvalue()


def card(**fields):
    return CardDef(id="moth", name={"en": "Moth"}, **fields)


def is_file(heard, name):
    return heard.read(10**7) == decode((SOUNDS / f"{name}.ogg").read_bytes())


@pytest.fixture
def sounds(ear, monkeypatch):
    monkeypatch.setattr("game.ui.audio.clips.Clips.prepare", lambda *_: None)
    return Sounds(speaker=ear)


@pytest.mark.parametrize("size", [1024, len(RAMP), 70_000])
def test_a_loop_repeats_exactly_however_it_is_read(size):
    loop = Loop("ramp", wav(RAMP))
    assert b"".join(loop.read(size) for _ in range(30)) == (RAMP * 100)[: size * 30]


def test_a_loop_that_breaks_while_playing_ends_with_one_log_line(monkeypatch, caplog):
    loop = Loop("ramp", wav(RAMP))

    def fail(*_, **__):
        raise miniaudio.DecodeError("damaged")

    monkeypatch.setattr("miniaudio.stream_memory", fail)
    assert [loop.read(10**6), loop.read(10**6)] == [RAMP, b""]
    assert len(caplog.records) == 1


def test_a_long_sound_is_cut_short():
    assert len(decode(wav(bytes(30 * BYTES_A_SECOND)))) == LONGEST_SECONDS * BYTES_A_SECOND


def test_one_piece_fades_into_the_next(sounds, ear):
    sounds.music("title")
    sounds.update(RISE_SECONDS)
    sounds.music("map")
    old, new = ear.heard
    assert (old.volume, new.volume) == (1, 0)
    sounds.update(RISE_SECONDS / 2)
    assert 0.5 < old.volume < 1
    assert 0.5 < new.volume < 1
    sounds.update(FALL_SECONDS)
    assert (ear.sounding, new.volume) == ([new], 1)
    sounds.music(None)
    sounds.update(FALL_SECONDS)
    assert not ear.sounding


def test_a_piece_that_is_playing_or_fading_is_not_started_again(sounds, ear):
    for name in ("title", "title", "title", None, "title"):
        sounds.music(name)
        sounds.update(RISE_SECONDS / 2)
    assert [sound.volume for sound in ear.heard] == [1]


def test_volumes_reach_what_is_playing_and_zero_starts_no_effect(sounds, ear):
    sounds.music("title")
    sounds.effect("ox_bell")
    sounds.update(RISE_SECONDS)
    sounds.set_volumes(0.25, 0)
    sounds.effect("slash")
    assert [sound.volume for sound in ear.heard] == [0.125, 0]
    sounds.set_volumes(7, -1)
    assert [sound.volume for sound in ear.heard] == [1, 0]


def test_a_repeated_effect_varies_slightly_and_is_let_go(sounds, ear):
    for _ in range(5):
        sounds.effect("slash")
        sounds.update(2)
    assert len({sound.pitch for sound in ear.heard}) == len({sound.volume for sound in ear.heard}) == 5
    assert all(0.97 < sound.pitch < 1.03 and is_file(sound, "effects/slash") for sound in ear.heard)
    assert not ear.sounding


@pytest.mark.parametrize(
    ("names", "most"),
    [(["ox_bell"] * 8, MOST_ALIKE + 1), ([path.stem for path in SOUNDS.glob("effects/*.ogg")], 2 * MOST_AT_ONCE)],
    ids=["alike", "all different"],
)
def test_effects_do_not_pile_up(sounds, ear, names, most):
    for _ in range(120):
        for name in names:
            sounds.effect(name)
        assert 0 < len(ear.sounding) <= most
        sounds.update(FRAME)


def test_a_spirit_speaks_by_figure_then_by_element_and_an_item_not_at_all(sounds, ear):
    sounds.voice(card(figure="skeleton", element=Element.FIRE))
    sounds.voice(card(figure="unknown", element=Element.WATER))
    sounds.voice(card(kind=CardKind.ITEM))
    skeleton, stranger = ear.heard
    assert is_file(skeleton, "voices/rattle")
    assert skeleton.pitch < 0.85
    assert is_file(stranger, "voices/drowned")


def test_a_cards_own_sound_comes_first_and_is_read_again_after_a_reload(sounds, ear, tmp_path):
    for samples in (RAMP, RAMP[::-1]):
        (tmp_path / "moth.wav").write_bytes(wav(samples))
        sounds.forget_mods()
        sounds.voice(card(figure="skeleton", sound=Media(mod=str(tmp_path), member="moth.wav")))
        sounds.update(1)
    assert [sound.read(10**6) for sound in ear.heard] == [RAMP, RAMP[::-1]]


@pytest.mark.parametrize("kept", [None, 0, 40, 2000], ids=["missing", "empty", "cut at once", "cut in its header"])
def test_a_bad_file_gives_one_log_line_and_silence(ear, tmp_path, caplog, kept):
    names = ["voices.json", "music/title.ogg", "effects/slash.ogg"]
    for name in names if kept is not None else ():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((SOUNDS / name).read_bytes()[:kept])
    sounds = Sounds(tmp_path, ear)
    for _ in range(3):
        sounds.music("title")
        sounds.effect("slash")
        sounds.voice(card())
        sounds.update(0.1)
    assert not ear.heard
    assert [record.args[0] for record in caplog.records] == [name.split("/")[-1] for name in names]


def test_a_piece_that_is_cut_off_is_not_looped(ear, tmp_path, caplog):
    (tmp_path / "music").mkdir()
    (tmp_path / "music/title.ogg").write_bytes((SOUNDS / "music/title.ogg").read_bytes()[:50_000])
    Sounds(tmp_path, ear).music("title")
    assert not ear.heard
    assert "title.ogg cannot be played: its end is missing" in caplog.text


def test_a_failing_device_gives_one_log_line_and_silence(monkeypatch, caplog):
    def fail(_):
        raise OSError("unplugged")

    monkeypatch.setattr("pyglet.media.Player.play", fail)
    sounds = Sounds()
    sounds.music("title")
    sounds.effect("slash")
    sounds.music("map")
    assert [record.getMessage() for record in caplog.records] == [
        "the sound device has failed, so the game is silent: unplugged"
    ]


def test_the_real_speaker_reads_a_sound_and_frees_it(monkeypatch):
    cleared, samples = [], io.BytesIO(RAMP)
    playing = speaker.Speaker().start(samples.read, 0.5, 1.02)
    assert (samples.tell(), playing.playing) == (len(RAMP), True)
    monkeypatch.setattr(playing._audio_player, "clear", lambda: cleared.append("its buffers"))
    speaker.Speaker()
    assert (playing.playing, cleared) == (False, ["its buffers"])
    assert not speaker._sounding
