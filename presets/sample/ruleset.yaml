title: Saltmarsh (sample)
description: >-
  Saltmarsh is an invented skirmish game of smugglers and revenue men on a tidal coast. Its books, its club and its
  council are invented too. They are here so that you can try everything before you bring in your own game.
prefix: SALT
authority: moot

authorities:
  - id: lanternfish
    name: Lanternfish Games
    introduction: Answers from the game's invented publisher.
    credit: Written for the Lawspeaker sample
    licence: MIT
  - id: moot
    name: Harbour Moot
    introduction: What the invented club's council has agreed at its own tables.
    credit: Written for the Lawspeaker sample
    licence: MIT

publications:
  - { id: rulebook, name: Saltmarsh Rulebook, aliases: [Rulebook, RB], date: "2016", official: true }
  - { id: dark-water, name: Dark Water, aliases: [DW], date: "2019", official: true }
  - { id: tide-tables-7, name: Tide Tables 7, aliases: [TT 7], kind: magazine, date: "2018-05", official: true }
  - { id: kite-trial, name: Signal Kite Trial Rules, kind: web, date: "2018", official: true, standing: withdrawn }
  - { id: designer, name: Designer's Notes, kind: statement, official: true }
  - { id: minutes, name: Moot Minutes, kind: other }

terms:
  - { id: tide, name: Tide, aliases: [flood, ebb] }
  - { id: punt, name: Punt, aliases: [boat] }
  - { id: lantern, name: Lantern, aliases: [lamp, light] }
  - { id: blunderbuss, name: Blunderbuss }
  - { id: contraband, name: Contraband, aliases: [loot, barrel] }
