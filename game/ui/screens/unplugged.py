from game.ui.screens.dialog import Dialog, Row


class Unplugged(Dialog):
    """The controller in use has gone. Play stands still beneath this until the player is ready."""

    def title(self) -> str:
        return self.app.tr("controller.unplugged")

    def text(self) -> str:
        return self.app.tr("controller.unplugged.text")

    def rows(self) -> list[Row]:
        return [Row("resume", self.app.tr("menu.resume"), self.cancel)]
