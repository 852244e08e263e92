"""The audio output runs only round sounds."""

from tests.support.wired import Wired

AS_IN_SAFARI = """navigator.audioSession = { type: "auto" };
window.notes = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); window.output = this; } };
const { stop } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.stop = function (when) { notes++; stop.call(this, when); };"""


def test_sound_overrides_the_silent_switch_rests_when_idle_and_wakes_without_a_tap(visit, server, room):
    ann, ben = room.king_toad("13444K", "22444K")
    table = Wired(visit, server.url, ben, prepare=lambda context: context.add_init_script(AS_IN_SAFARI))

    def output_is(state, session):
        table.page.wait_for_function("state => output.state === state", arg=state, polling=50)
        assert table.page.evaluate("navigator.audioSession.type") == session

    assert table.page.evaluate("navigator.audioSession.type") == "auto"
    table.page.get_by_role("heading", level=1).tap()
    output_is("running", "playback")
    table.page.clock.run_for(10_000)
    output_is("suspended", "auto")
    assert table.page.evaluate("notes") == 0
    ann.act("play 1")
    output_is("running", "playback")
    table.page.wait_for_function("() => notes > 0", polling=50)
