"""What is heard while another window has the focus."""

import pytest

from gem_columns.audio import CallKind, SoundCue


def music_is_heard(driver):
    return driver.speaker.record(driver.app.audio, 0.3).std() > 0.005


def cues_heard(driver):
    audio = driver.app.audio
    audio.play(SoundCue.DROP)
    audio.speak("pig", CallKind.HURT)
    audio.alert(SoundCue.GO)
    return [heard.cue for heard in driver.speaker.listen(audio, 1)]


def test_by_default_the_sound_goes_on(driver):
    driver.send("on_deactivate")
    assert music_is_heard(driver)
    assert len(cues_heard(driver)) == 3


@pytest.mark.parametrize(
    "back", [lambda d: d.send("on_activate"), lambda d: d.tap("f9")], ids=["click", "key"]
)
def test_with_the_setting_only_an_alert_is_heard_until_the_player_is_back(launch, back):
    driver = launch(mute_unfocused=True)
    assert music_is_heard(driver)
    driver.send("on_deactivate")
    assert not driver.speaker.record(driver.app.audio, 2).any()
    assert cues_heard(driver) == [SoundCue.GO]
    driver.speaker.record(driver.app.audio, 3)
    back(driver)
    driver.speaker.record(driver.app.audio, 0.5)
    assert music_is_heard(driver)
    assert len(cues_heard(driver)) == 3


def test_the_pause_that_leaving_causes_is_silent_too(playing):
    playing.app.change(mute_unfocused=True)
    playing.speaker.heard.clear()
    playing.send("on_deactivate")
    playing.wait(0.2)
    assert (playing.showing, playing.speaker.heard) == ("Pause", [])


def test_mute_silences_an_alert(launch):
    driver = launch(mute_unfocused=True, muted=True)
    driver.send("on_deactivate")
    assert cues_heard(driver) == []
