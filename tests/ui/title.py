"""Finds an entry of the title's menu, in whichever group it is."""


def press_entry(device, entry):
    from game.ui.screens.title_menu import GROUPS

    for group, entries in GROUPS.items():
        if any(each.id == entry for each in entries):
            device.press(group)
    device.press(entry)
