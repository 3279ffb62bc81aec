# Warhammer Fantasy Battles, 6th edition (2000 to 2006).
# A name or alias matches in any letter case and punctuation, with or without a leading "The".
title: Warhammer Fantasy Battles, 6th edition
description: Rulings and precedents for the sixth edition of Warhammer.
prefix: WHFB6
authority: norn

# In order of precedence.
authorities:
  - id: gw
    name: Games Workshop
    aliases: [GW]
    introduction: The publisher's own errata and answers.
    credit: Games Workshop
  - id: direwolf
    name: Direwolf FAQ
    aliases: [Direwolf, Direwolf Rules FAQ, Direwolf Armies FAQ]
    introduction: The community FAQ that gathered the designers' answers while the edition was in print.
    credit: The Direwolf FAQ Council
  - id: glwl
    name: Great Lakes Warhammer League
    aliases: [GLWL, Great Lakes league, Great Lakes Warhammer League (GLWL)]
    introduction: Tournament precedents of the Great Lakes league.
    credit: The Great Lakes Warhammer League
  - id: norn
    name: Norn Consensus
    aliases: [Norn]
    introduction: Referees' precedents that the Karak Norn Wargaming Club in Zürich has kept since 2004.
    credit: Karak Norn Wargaming Club

publications:
  - id: rulebook
    name: Rulebook
    aliases: [Warhammer Rulebook, Rule Book, Core Rulebook, Main Rulebook, RB, BRB, Regelbuch]
    date: "2000"
    official: true
  - id: ravening-hordes
    name: Ravening Hordes
    aliases: [RH]
    date: "2000"
    official: true

  # Army books
  - id: empire
    name: "Warhammer Armies: The Empire"
    aliases: [Empire Army Book, "Warhammer Armies: Empire"]
    date: "2000"
    official: true
  - id: orcs-and-goblins
    name: "Warhammer Armies: Orcs & Goblins"
    aliases:
      [
        "Orcs & Goblins Army Book",
        "Orc & Goblin Army Book",
        "Warhammer Armies: Orc & Goblin",
        "O&G Army Book",
        "Warhammer Armies: O&G",
      ]
    date: "2000"
    official: true
  # There are two Dwarf books. A name with no qualifier means the first, except in Direwolf's Dwarfs section,
  # which says that it covers the second.
  - id: dwarfs
    name: "Warhammer Armies: Dwarfs"
    aliases: [Dwarfs Army Book, Dwarf Army Book, "Warhammer Armies: Dwarf"]
    date: "2000"
    official: true
  - id: dwarfs-revised
    name: "Warhammer Armies: Dwarfs (Revised)"
    aliases:
      [
        Dwarfs Army Book (Revised),
        Dwarf Army Book (Revised),
        Revised Dwarfs Army Book,
        Dwarfs Army Book (2005),
        Dwarf Army Book (2005),
        "Warhammer Armies: Dwarfs (2005)",
        { name: Dwarfs Army Book, section: dwarfs, authority: direwolf },
        { name: Dwarf Army Book, section: dwarfs, authority: direwolf },
      ]
    date: "2005"
    official: true
  - id: vampire-counts
    name: "Warhammer Armies: Vampire Counts"
    aliases: [Vampire Counts Army Book, VC Army Book, "Warhammer Armies: VC"]
    date: "2001"
    official: true
  - id: dark-elves
    name: "Warhammer Armies: Dark Elves"
    aliases: [Dark Elves Army Book, Dark Elf Army Book, "Warhammer Armies: Dark Elf"]
    date: "2001"
    official: true
  - id: high-elves
    name: "Warhammer Armies: High Elves"
    aliases: [High Elves Army Book, High Elf Army Book, "Warhammer Armies: High Elf"]
    official: true
  - id: skaven
    name: "Warhammer Armies: Skaven"
    aliases: [Skaven Army Book]
    date: "2002"
    official: true
  - id: hordes-of-chaos
    name: "Warhammer Armies: Hordes of Chaos"
    aliases: [Hordes of Chaos Army Book, HoC Army Book, "Warhammer Armies: HoC"]
    date: "2002"
    official: true
  - id: tomb-kings
    name: "Warhammer Armies: Tomb Kings"
    aliases: [Tomb Kings Army Book, TK Army Book, "Warhammer Armies: TK"]
    official: true
  - id: lizardmen
    name: "Warhammer Armies: Lizardmen"
    aliases: [Lizardmen Army Book]
    date: "2003"
    official: true
  - id: beasts-of-chaos
    name: "Warhammer Armies: Beasts of Chaos"
    aliases: [Beasts of Chaos Army Book, BoC Army Book, "Warhammer Armies: BoC"]
    date: "2003"
    official: true
  - id: bretonnia
    name: "Warhammer Armies: Bretonnia"
    aliases:
      [
        Bretonnia Army Book,
        Bretonnian Army Book,
        "Warhammer Armies: Bretonnian",
        Bretonnians Army Book,
        "Warhammer Armies: Bretonnians",
      ]
    official: true
  - id: ogre-kingdoms
    name: "Warhammer Armies: Ogre Kingdoms"
    aliases: [Ogre Kingdoms Army Book]
    official: true
  - id: wood-elves
    name: "Warhammer Armies: Wood Elves"
    aliases: [Wood Elves Army Book, Wood Elf Army Book, "Warhammer Armies: Wood Elf"]
    date: "2005"
    official: true
  - id: dogs-of-war
    name: Dogs of War Army List
    aliases: [Dogs of War List]
    kind: other
    official: true

  # Supplements and collections
  - id: annual-2002
    name: Warhammer Annual 2002
    aliases: [Annual 2002]
    official: true
  - id: annual-2004
    name: Warhammer Annual 2004
    aliases: [Annual 2004]
    official: true
  - id: chronicles-2001
    name: Warhammer Chronicles 2001
    aliases: [Chronicles 2001]
    kind: magazine
    date: "2001"
    official: true
  - id: chronicles-2003
    name: Warhammer Chronicles 2003
    aliases: [Chronicles 2003]
    official: true
  - id: chronicles-2004
    name: Warhammer Chronicles 2004
    aliases: [Chronicles 2004]
    official: true
  - id: skirmish
    name: Warhammer Skirmish
    aliases: [Warhammer Skirmish Rules]
    date: "2002"
    official: true
  - id: generals-compendium
    name: "The General's Compendium"
    date: "2003"
    official: true
  - id: storm-of-chaos
    name: Storm of Chaos
    aliases: [Storm of Chaos Book, Storm of Chaos Army Book, SoC]
    date: "2004"
    official: true
  - id: lustria
    name: Lustria
    aliases: [Lustria Campaign Book]
    date: "2005"
    official: true

  # The publisher's FAQs and errata
  - id: empire-faq
    name: Empire FAQ
    aliases: [Official Empire FAQ]
    kind: faq
    official: true
  - id: dwarfs-faq
    name: Dwarfs FAQ
    aliases: ["Games Workshop's Official Dwarfs FAQ", Official Dwarfs FAQ]
    kind: faq
    official: true
  - id: high-elves-faq
    name: High Elves FAQ
    aliases: [High Elves on-line FAQ]
    kind: faq
    official: true
  - id: ogre-kingdoms-faq
    name: Ogre Kingdoms FAQ
    aliases: [Sneak Peek Ogre Kingdoms FAQ]
    kind: faq
    official: true
  - id: qa-update-2002-07
    name: July 2002 Q&A Update
    kind: faq
    date: "2002-07"
    official: true
  - id: bretonnia-errata
    name: Bretonnia Errata
    kind: faq
    official: true

  # Designers' answers
  - id: gav-thorpe
    name: Gav Thorpe - Warhammer Design Team
    aliases: [Gav Thorpe]
    kind: statement
    official: true
  - id: anthony-reynolds
    name: Anthony Reynolds - Warhammer Design Team
    aliases: [Anthony Reynolds]
    kind: statement
    official: true
  - id: alessio-cavatore
    name: Alessio Cavatore - Warhammer Design Team
    aliases: [Alessio Cavatore]
    kind: statement
    official: true
  - id: phil-kelly
    name: Phil Kelly - Warhammer Design Team
    aliases: [Phil Kelly]
    kind: statement
    official: true
  - id: mat-ward
    name: Mat Ward - Warhammer Design Team
    aliases: [Mat Ward]
    kind: statement
    official: true
  - id: andy-hoare
    name: Andy Hoare - Warhammer Design Team
    aliases: [Andy Hoare]
    kind: statement
    official: true

  # Players' FAQs and precedents
  - id: norn-consensus
    name: The Norn Consensus
    aliases: [The Norn Consensus Historical Precedent]
    kind: faq
  - id: direwolf-faq
    name: Direwolf FAQ
    aliases: [Direwolf FAQ Council, Direwolf FAQ Council Interpretation, Direwolf FAQ Compilation]
    kind: faq
  - id: fb-faq-0
    name: FB_faq_0
    kind: faq
  - id: glwl-precedents
    name: GLWL Tournament Precedents
    kind: other
  - id: proxy-precedents
    name: Tournament Proxy Precedents
    kind: other
  - id: combat-precedents
    name: Tournament Combat Precedents
    kind: other

  # Magazines. A bare White Dwarf number is the UK one; the US issue of the same month is numbered one lower.
  - id: citadel-journal
    name: Citadel Journal
    kind: magazine
    official: true
  - id: white-dwarf
    name: White Dwarf
    aliases: [White Dwarf Magazine]
    kind: magazine
    official: true
  - {
      id: white-dwarf-250,
      name: White Dwarf 250,
      aliases: [WD 250, UK White Dwarf 250, US White Dwarf 249],
      kind: magazine,
      date: "2000-10",
      official: true,
    }
  - {
      id: white-dwarf-251,
      name: White Dwarf 251,
      aliases: [WD 251, UK White Dwarf 251, US White Dwarf 250],
      kind: magazine,
      date: "2000-11",
      official: true,
    }
  - {
      id: white-dwarf-252,
      name: White Dwarf 252,
      aliases: [WD 252, UK White Dwarf 252, US White Dwarf 251],
      kind: magazine,
      date: "2000-12",
      official: true,
    }
  - {
      id: white-dwarf-253,
      name: White Dwarf 253,
      aliases: [WD 253, UK White Dwarf 253, US White Dwarf 252],
      kind: magazine,
      date: "2001-01",
      official: true,
    }
  - {
      id: white-dwarf-254,
      name: White Dwarf 254,
      aliases: [WD 254, UK White Dwarf 254, US White Dwarf 253],
      kind: magazine,
      date: "2001-02",
      official: true,
    }
  - {
      id: white-dwarf-255,
      name: White Dwarf 255,
      aliases: [WD 255, UK White Dwarf 255, US White Dwarf 254],
      kind: magazine,
      date: "2001-03",
      official: true,
    }
  - {
      id: white-dwarf-256,
      name: White Dwarf 256,
      aliases: [WD 256, UK White Dwarf 256, US White Dwarf 255],
      kind: magazine,
      date: "2001-04",
      official: true,
    }
  - {
      id: white-dwarf-257,
      name: White Dwarf 257,
      aliases: [WD 257, UK White Dwarf 257, US White Dwarf 256],
      kind: magazine,
      date: "2001-05",
      official: true,
    }
  - {
      id: white-dwarf-258,
      name: White Dwarf 258,
      aliases: [WD 258, UK White Dwarf 258, US White Dwarf 257],
      kind: magazine,
      date: "2001-06",
      official: true,
    }
  - {
      id: white-dwarf-259,
      name: White Dwarf 259,
      aliases: [WD 259, UK White Dwarf 259, US White Dwarf 258],
      kind: magazine,
      date: "2001-07",
      official: true,
    }
  - {
      id: white-dwarf-260,
      name: White Dwarf 260,
      aliases: [WD 260, UK White Dwarf 260, US White Dwarf 259],
      kind: magazine,
      date: "2001-08",
      official: true,
    }
  - {
      id: white-dwarf-261,
      name: White Dwarf 261,
      aliases: [WD 261, UK White Dwarf 261, US White Dwarf 260],
      kind: magazine,
      date: "2001-09",
      official: true,
    }
  - {
      id: white-dwarf-262,
      name: White Dwarf 262,
      aliases: [WD 262, UK White Dwarf 262, US White Dwarf 261],
      kind: magazine,
      date: "2001-10",
      official: true,
    }
  - {
      id: white-dwarf-263,
      name: White Dwarf 263,
      aliases: [WD 263, UK White Dwarf 263, US White Dwarf 262],
      kind: magazine,
      date: "2001-11",
      official: true,
    }
  - {
      id: white-dwarf-264,
      name: White Dwarf 264,
      aliases: [WD 264, UK White Dwarf 264, US White Dwarf 263],
      kind: magazine,
      date: "2001-12",
      official: true,
    }
  - {
      id: white-dwarf-265,
      name: White Dwarf 265,
      aliases: [WD 265, UK White Dwarf 265, US White Dwarf 264],
      kind: magazine,
      date: "2002-01",
      official: true,
    }
  - {
      id: white-dwarf-266,
      name: White Dwarf 266,
      aliases: [WD 266, UK White Dwarf 266, US White Dwarf 265],
      kind: magazine,
      date: "2002-02",
      official: true,
    }
  - {
      id: white-dwarf-267,
      name: White Dwarf 267,
      aliases: [WD 267, UK White Dwarf 267, US White Dwarf 266],
      kind: magazine,
      date: "2002-03",
      official: true,
    }
  - {
      id: white-dwarf-268,
      name: White Dwarf 268,
      aliases: [WD 268, UK White Dwarf 268, US White Dwarf 267],
      kind: magazine,
      date: "2002-04",
      official: true,
    }
  - {
      id: white-dwarf-269,
      name: White Dwarf 269,
      aliases: [WD 269, UK White Dwarf 269, US White Dwarf 268],
      kind: magazine,
      date: "2002-05",
      official: true,
    }
  - {
      id: white-dwarf-270,
      name: White Dwarf 270,
      aliases: [WD 270, UK White Dwarf 270, US White Dwarf 269],
      kind: magazine,
      date: "2002-06",
      official: true,
    }
  - {
      id: white-dwarf-271,
      name: White Dwarf 271,
      aliases: [WD 271, UK White Dwarf 271, US White Dwarf 270],
      kind: magazine,
      date: "2002-07",
      official: true,
    }
  - {
      id: white-dwarf-272,
      name: White Dwarf 272,
      aliases: [WD 272, UK White Dwarf 272, US White Dwarf 271],
      kind: magazine,
      date: "2002-08",
      official: true,
    }
  - {
      id: white-dwarf-273,
      name: White Dwarf 273,
      aliases: [WD 273, UK White Dwarf 273, US White Dwarf 272],
      kind: magazine,
      date: "2002-09",
      official: true,
    }
  - {
      id: white-dwarf-274,
      name: White Dwarf 274,
      aliases: [WD 274, UK White Dwarf 274, US White Dwarf 273],
      kind: magazine,
      date: "2002-10",
      official: true,
    }
  - {
      id: white-dwarf-275,
      name: White Dwarf 275,
      aliases: [WD 275, UK White Dwarf 275, US White Dwarf 274],
      kind: magazine,
      date: "2002-11",
      official: true,
    }
  - {
      id: white-dwarf-276,
      name: White Dwarf 276,
      aliases: [WD 276, UK White Dwarf 276, US White Dwarf 275],
      kind: magazine,
      date: "2002-12",
      official: true,
    }
  - {
      id: white-dwarf-277,
      name: White Dwarf 277,
      aliases: [WD 277, UK White Dwarf 277, US White Dwarf 276],
      kind: magazine,
      date: "2003-01",
      official: true,
    }
  - {
      id: white-dwarf-278,
      name: White Dwarf 278,
      aliases: [WD 278, UK White Dwarf 278, US White Dwarf 277],
      kind: magazine,
      date: "2003-02",
      official: true,
    }
  - {
      id: white-dwarf-279,
      name: White Dwarf 279,
      aliases: [WD 279, UK White Dwarf 279, US White Dwarf 278],
      kind: magazine,
      date: "2003-03",
      official: true,
    }
  - {
      id: white-dwarf-280,
      name: White Dwarf 280,
      aliases: [WD 280, UK White Dwarf 280, US White Dwarf 279],
      kind: magazine,
      date: "2003-04",
      official: true,
    }
  - {
      id: white-dwarf-281,
      name: White Dwarf 281,
      aliases: [WD 281, UK White Dwarf 281, US White Dwarf 280],
      kind: magazine,
      date: "2003-05",
      official: true,
    }
  - {
      id: white-dwarf-282,
      name: White Dwarf 282,
      aliases: [WD 282, UK White Dwarf 282, US White Dwarf 281],
      kind: magazine,
      date: "2003-06",
      official: true,
    }
  - {
      id: white-dwarf-283,
      name: White Dwarf 283,
      aliases: [WD 283, UK White Dwarf 283, US White Dwarf 282],
      kind: magazine,
      date: "2003-07",
      official: true,
    }
  - {
      id: white-dwarf-284,
      name: White Dwarf 284,
      aliases: [WD 284, UK White Dwarf 284, US White Dwarf 283],
      kind: magazine,
      date: "2003-08",
      official: true,
    }
  - {
      id: white-dwarf-285,
      name: White Dwarf 285,
      aliases: [WD 285, UK White Dwarf 285, US White Dwarf 284],
      kind: magazine,
      date: "2003-09",
      official: true,
    }
  - {
      id: white-dwarf-286,
      name: White Dwarf 286,
      aliases: [WD 286, UK White Dwarf 286, US White Dwarf 285],
      kind: magazine,
      date: "2003-10",
      official: true,
    }
  - {
      id: white-dwarf-287,
      name: White Dwarf 287,
      aliases: [WD 287, UK White Dwarf 287, US White Dwarf 286],
      kind: magazine,
      date: "2003-11",
      official: true,
    }
  - {
      id: white-dwarf-288,
      name: White Dwarf 288,
      aliases: [WD 288, UK White Dwarf 288, US White Dwarf 287],
      kind: magazine,
      date: "2003-12",
      official: true,
    }
  - {
      id: white-dwarf-289,
      name: White Dwarf 289,
      aliases: [WD 289, UK White Dwarf 289, US White Dwarf 288],
      kind: magazine,
      date: "2004-01",
      official: true,
    }
  - {
      id: white-dwarf-290,
      name: White Dwarf 290,
      aliases: [WD 290, UK White Dwarf 290, US White Dwarf 289],
      kind: magazine,
      date: "2004-02",
      official: true,
    }
  - {
      id: white-dwarf-291,
      name: White Dwarf 291,
      aliases: [WD 291, UK White Dwarf 291, US White Dwarf 290],
      kind: magazine,
      date: "2004-03",
      official: true,
    }
  - {
      id: white-dwarf-292,
      name: White Dwarf 292,
      aliases: [WD 292, UK White Dwarf 292, US White Dwarf 291],
      kind: magazine,
      date: "2004-04",
      official: true,
    }
  - {
      id: white-dwarf-293,
      name: White Dwarf 293,
      aliases: [WD 293, UK White Dwarf 293, US White Dwarf 292],
      kind: magazine,
      date: "2004-05",
      official: true,
    }
  - {
      id: white-dwarf-294,
      name: White Dwarf 294,
      aliases: [WD 294, UK White Dwarf 294, US White Dwarf 293],
      kind: magazine,
      date: "2004-06",
      official: true,
    }
  - {
      id: white-dwarf-295,
      name: White Dwarf 295,
      aliases: [WD 295, UK White Dwarf 295, US White Dwarf 294],
      kind: magazine,
      date: "2004-07",
      official: true,
    }
  - {
      id: white-dwarf-296,
      name: White Dwarf 296,
      aliases: [WD 296, UK White Dwarf 296, US White Dwarf 295],
      kind: magazine,
      date: "2004-08",
      official: true,
    }
  - {
      id: white-dwarf-297,
      name: White Dwarf 297,
      aliases: [WD 297, UK White Dwarf 297, US White Dwarf 296],
      kind: magazine,
      date: "2004-09",
      official: true,
    }
  - {
      id: white-dwarf-298,
      name: White Dwarf 298,
      aliases: [WD 298, UK White Dwarf 298, US White Dwarf 297],
      kind: magazine,
      date: "2004-10",
      official: true,
    }
  - {
      id: white-dwarf-299,
      name: White Dwarf 299,
      aliases: [WD 299, UK White Dwarf 299, US White Dwarf 298],
      kind: magazine,
      date: "2004-11",
      official: true,
    }
  - {
      id: white-dwarf-300,
      name: White Dwarf 300,
      aliases: [WD 300, UK White Dwarf 300, US White Dwarf 299],
      kind: magazine,
      date: "2004-12",
      official: true,
    }
  - {
      id: white-dwarf-301,
      name: White Dwarf 301,
      aliases: [WD 301, UK White Dwarf 301, US White Dwarf 300],
      kind: magazine,
      date: "2005-01",
      official: true,
    }
  - {
      id: white-dwarf-302,
      name: White Dwarf 302,
      aliases: [WD 302, UK White Dwarf 302, US White Dwarf 301],
      kind: magazine,
      date: "2005-02",
      official: true,
    }
  - {
      id: white-dwarf-303,
      name: White Dwarf 303,
      aliases: [WD 303, UK White Dwarf 303, US White Dwarf 302],
      kind: magazine,
      date: "2005-03",
      official: true,
    }
  - {
      id: white-dwarf-304,
      name: White Dwarf 304,
      aliases: [WD 304, UK White Dwarf 304, US White Dwarf 303],
      kind: magazine,
      date: "2005-04",
      official: true,
    }
  - {
      id: white-dwarf-305,
      name: White Dwarf 305,
      aliases: [WD 305, UK White Dwarf 305, US White Dwarf 304],
      kind: magazine,
      date: "2005-05",
      official: true,
    }
  - {
      id: white-dwarf-306,
      name: White Dwarf 306,
      aliases: [WD 306, UK White Dwarf 306, US White Dwarf 305],
      kind: magazine,
      date: "2005-06",
      official: true,
    }
  - {
      id: white-dwarf-307,
      name: White Dwarf 307,
      aliases: [WD 307, UK White Dwarf 307, US White Dwarf 306],
      kind: magazine,
      date: "2005-07",
      official: true,
    }
  - {
      id: white-dwarf-308,
      name: White Dwarf 308,
      aliases: [WD 308, UK White Dwarf 308, US White Dwarf 307],
      kind: magazine,
      date: "2005-08",
      official: true,
    }
  - {
      id: white-dwarf-309,
      name: White Dwarf 309,
      aliases: [WD 309, UK White Dwarf 309, US White Dwarf 308],
      kind: magazine,
      date: "2005-09",
      official: true,
    }
  - {
      id: white-dwarf-310,
      name: White Dwarf 310,
      aliases: [WD 310, UK White Dwarf 310, US White Dwarf 309],
      kind: magazine,
      date: "2005-10",
      official: true,
    }
  - {
      id: white-dwarf-311,
      name: White Dwarf 311,
      aliases: [WD 311, UK White Dwarf 311, US White Dwarf 310],
      kind: magazine,
      date: "2005-11",
      official: true,
    }
  - {
      id: white-dwarf-312,
      name: White Dwarf 312,
      aliases: [WD 312, UK White Dwarf 312, US White Dwarf 311],
      kind: magazine,
      date: "2005-12",
      official: true,
    }
  - {
      id: white-dwarf-313,
      name: White Dwarf 313,
      aliases: [WD 313, UK White Dwarf 313, US White Dwarf 312],
      kind: magazine,
      date: "2006-01",
      official: true,
    }
  - {
      id: white-dwarf-314,
      name: White Dwarf 314,
      aliases: [WD 314, UK White Dwarf 314, US White Dwarf 313],
      kind: magazine,
      date: "2006-02",
      official: true,
    }
  - {
      id: white-dwarf-315,
      name: White Dwarf 315,
      aliases: [WD 315, UK White Dwarf 315, US White Dwarf 314],
      kind: magazine,
      date: "2006-03",
      official: true,
    }
  - {
      id: white-dwarf-316,
      name: White Dwarf 316,
      aliases: [WD 316, UK White Dwarf 316, US White Dwarf 315],
      kind: magazine,
      date: "2006-04",
      official: true,
    }
  - {
      id: white-dwarf-317,
      name: White Dwarf 317,
      aliases: [WD 317, UK White Dwarf 317, US White Dwarf 316],
      kind: magazine,
      date: "2006-05",
      official: true,
    }
  - {
      id: white-dwarf-318,
      name: White Dwarf 318,
      aliases: [WD 318, UK White Dwarf 318, US White Dwarf 317],
      kind: magazine,
      date: "2006-06",
      official: true,
    }
  - {
      id: white-dwarf-319,
      name: White Dwarf 319,
      aliases: [WD 319, UK White Dwarf 319, US White Dwarf 318],
      kind: magazine,
      date: "2006-07",
      official: true,
    }
  - {
      id: white-dwarf-320,
      name: White Dwarf 320,
      aliases: [WD 320, UK White Dwarf 320, US White Dwarf 319],
      kind: magazine,
      date: "2006-08",
      official: true,
    }
  - {
      id: white-dwarf-321,
      name: White Dwarf 321,
      aliases: [WD 321, UK White Dwarf 321, US White Dwarf 320],
      kind: magazine,
      date: "2006-09",
      official: true,
    }
