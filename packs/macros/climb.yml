_key: "!macros!fdClimb000000000"
_id: fdClimb000000000
name: Climb
type: script
scope: global
img: modules/falls-and-depths/icons/climb.svg
command: |-
  return game.modules.get("falls-and-depths").api.climb();
sort: 430
ownership:
  default: 0
flags:
  falls-and-depths:
    name: FALLS.Macros.climb
