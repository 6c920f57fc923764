_key: "!macros!fdLeap0000000000"
_id: fdLeap0000000000
name: Leap
type: script
scope: global
img: modules/falls-and-depths/icons/leap.svg
command: |-
  return game.modules.get("falls-and-depths").api.leap();
sort: 460
ownership:
  default: 0
flags:
  falls-and-depths:
    name: FALLS.Macros.leap
