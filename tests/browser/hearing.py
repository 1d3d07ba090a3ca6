"""What a page plays. Each sound is known by its length."""

_LISTEN = """{
    const names = {720: "rattle", 200: "snap", 300: "clink", 2300: "flourish", 800: "chime"};
    window.heard = [];
    // Like a television's browser, this one needs no tap. Each look finds that a second has passed.
    Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
    Object.defineProperty(AudioContext.prototype, "currentTime", {get: () => window.looks ?? 0});
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(names[Math.round(this.buffer.duration * 1000)]);
    };
}"""
_HEARD = """async () => {
    // Effects have run by the frame after next.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    window.looks = (window.looks ?? 0) + 1;
    return heard.splice(0);
}"""


def listen(page):
    """Reloads the page with an ear to it."""
    page.add_init_script(_LISTEN)
    page.reload()


def heard(page):
    """The names of the sounds that were played since this was last asked."""
    return page.evaluate(_HEARD)
