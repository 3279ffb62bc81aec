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

# Aliases are other names, which are also recognised in rulings. Search words are what a player may type instead.
terms:
  # Characteristics and dice
  - { name: Weapon Skill, aliases: [WS, Kampfgeschick, KG], searchWords: [fighting skill] }
  - { name: Ballistic Skill, aliases: [BS, Ballistische Fertigkeit, BF], searchWords: [shooting skill, aim] }
  - { name: Strength, aliases: [Stärke], searchWords: [str, strong, stronger] }
  - { name: Toughness, aliases: [Widerstand], searchWords: [tough] }
  - name: Wound
    aliases: [Lebenspunkt, Lebenspunkte]
    searchWords: [hit points, hp, damage, injure, hurt, verwunden, verwundet, Verwundung, Wunde, Wunden, Schaden]
  - { name: Initiative, searchWords: [ini, init, striking order, strike order, who goes first, fights first] }
  - { name: Attack, aliases: [Attacke, Attacken], searchWords: [swing, strike, hit, zuschlagen, schlagen] }
  - { name: Leadership, aliases: [Ld, Moralwert, MW], searchWords: [morale, nerve, Führung, Moral] }
  - name: Leadership test
    aliases: [Ld test, Moralwerttest]
    searchWords: [morale check, leadership check, morale test]
  - { name: Characteristic, searchWords: [stat, stats, stat line, profile, Profilwert, Profil] }
  - { name: Characteristic test, aliases: [Profilwerttest], searchWords: [stat test, stat check] }
  - { name: Unit Strength, aliases: [US, Einheitenstärke], searchWords: [head count, body count, unit size] }
  - name: Re-roll
    aliases: [Reroll]
    searchWords:
      [
        roll again,
        second try,
        throw again,
        second roll,
        wiederholen,
        wiederholt,
        Wiederholungswurf,
        neu würfeln,
        nochmal würfeln,
      ]
  - { name: Dice, aliases: [Die, Würfel], searchWords: [roll, throw, würfeln, Wurf] }
  - name: Artillery Dice
    aliases: [Artillery Die, Artilleriewürfel]
    searchWords: [misfire dice, arty dice, bounce dice]
  - { name: Scatter Dice, aliases: [Scatter Die, Abweichungswürfel], searchWords: [direction dice, arrow dice] }
  - { name: Scatter, aliases: [Abweichung], searchWords: [deviate, drift, abweichen] }
  - { name: Template, aliases: [Schablone], searchWords: [blast, blast marker, pie plate, area effect, AoE, teardrop] }
  - name: Partial
    aliases: [Partials]
    searchWords: [partly covered, partly under, half covered, clipped by, teilweise]
  - { name: Randomise, searchWords: [random, randomly, allocate, distribute, zufällig, verteilen] }
  - { name: Modifier, aliases: [Modifikator], searchWords: [penalty, bonus, malus, minus, plus, debuff, buff, Abzug] }
  - { name: To Hit, aliases: [Trefferwurf], searchWords: [hit roll, treffen, Treffer] }
  - { name: To Wound, aliases: [Verwundungswurf], searchWords: [wound roll] }
  - { name: Automatic hit, aliases: [Hit automatically, Auto-hit], searchWords: [autohit] }
  - { name: Armour save, aliases: [Armour saving throw, AS, Rüstungswurf], searchWords: [armour roll, Schutzwurf] }
  - { name: Ward save, aliases: [Rettungswurf], searchWords: [ward, invulnerable save, invuln, invul, magic save] }
  - { name: Regeneration, aliases: [Regenerate, Regen], searchWords: [heal, grow back, regenerieren] }
  - { name: Scaly Skin, aliases: [Schuppenhaut], searchWords: [natural armour, scales] }
  - { name: Armour Piercing, aliases: [AP, Rüstungsbrechend], searchWords: [save modifier, penetration] }
  - name: Killing Blow
    aliases: [KB, Todesstoß]
    searchWords: [instant kill, instakill, decapitate, one shot, behead]
  - { name: Poisoned Attacks, aliases: [Poison, Poisoned, Giftattacken], searchWords: [venom, toxic, Gift, vergiftet] }
  - { name: Flaming attacks, aliases: [Flaming, Flammenattacken], searchWords: [fire, burn, flames, Feuer] }
  - { name: Flammable, aliases: [Brennbar], searchWords: [burn, fire] }
  - { name: Magical attacks, aliases: [Magische Attacken], searchWords: [counts as magical, magic damage] }
  - { name: Multiple wounds, aliases: [Multiple Lebenspunktverluste], searchWords: [multi wound, D6 wounds, D3 wounds] }
  - { name: Breath weapon, aliases: [Breath attack, Atemwaffe], searchWords: [breathe, fire breath, flame template] }
  - name: Casualty
    aliases: [Verlust, Verluste]
    searchWords: [dead, killed, slain, dies, losses, removed, stirbt, tot, getötet]
  - { name: Slain, searchWords: [killed, dead, dies, death, destroyed, stirbt, tot] }

  # The turn and the table
  - name: Deployment
    aliases: [Deploy, Aufstellung]
    searchWords: [set up, setup, placing, place, before the game, aufstellen]
  - { name: Movement phase, aliases: [Bewegungsphase] }
  - { name: Magic phase, aliases: [Magiephase] }
  - { name: Shooting phase, aliases: [Schussphase] }
  - { name: Close Combat phase, aliases: [Combat phase, Nahkampfphase] }
  - { name: Victory Points, aliases: [VP, Siegespunkte], searchWords: [score, scoring, points for] }
  - name: Table edge
    aliases: [Board edge, Spielfeldkante]
    searchWords: [off the table, off the board, leave the table, side of the table, Tischkante, Spielfeldrand]
  - { name: Table quarter, aliases: [Spielfeldviertel], searchWords: [quarter, quadrant, contest] }
  - name: Measure
    searchWords: [pre-measure, premeasure, distance, tape, ruler, check range, messen, abmessen, Entfernung]
  - { name: Terrain, aliases: [Gelände], searchWords: [scenery, feature] }
  - name: Difficult terrain
    aliases: [Difficult ground, Schwieriges Gelände]
    searchWords: [rough ground, rough terrain, slow terrain, swamp, marsh, woods, forest]
  - name: Impassable terrain
    aliases: [Impassable, Unpassierbares Gelände]
    searchWords: [cliff, blocked, cannot be crossed, unpassierbar]
  - { name: Obstacle, aliases: [Hindernis], searchWords: [wall, fence, hedge, barricade, Mauer, Hecke, Zaun] }
  - name: Defended obstacle
    aliases: [Verteidigtes Hindernis]
    searchWords: [behind a wall, behind a fence, behind a hedge]
  - { name: Woods, aliases: [Forest, Wald], searchWords: [trees, woodland, copse] }
  - { name: Hill, aliases: [Hügel], searchWords: [high ground, elevation, elevated, slope, raised, uphill] }
  - { name: Building, aliases: [Gebäude], searchWords: [house, tower, ruin, garrison, Haus] }
  - { name: Water feature, searchWords: [river, lake, stream, pond, Fluss] }
  - { name: Cover, aliases: [Deckung], searchWords: [concealed, obscured, partly hidden] }
  - name: Line of Sight
    aliases: [LoS, Sichtlinie]
    searchWords: [see, sees, seen, visible, visibility, vision, view, look over, spot, blocked, sehen, sieht, Sicht]
  - name: Arc of sight
    aliases: [Front arc, Sichtbereich]
    searchWords: [field of view, field of vision, vision cone, "90 degrees"]
  - { name: Large Target, aliases: [Großes Ziel], searchWords: [big target, big monster, tall, huge] }
  - name: Base contact
    aliases: [Base-to-base, BtB, B2B, Basekontakt]
    searchWords: [touch, touching, adjacent, next to, in contact, berühren, Kontakt]
  - { name: Base size, aliases: [Basegröße], searchWords: [base, footprint, mm] }
  - { name: Corner-to-corner, searchWords: [diagonal, diagonally, corner, Ecke] }

  # Movement
  - { name: Movement, aliases: [Bewegung], searchWords: [move, walk, speed, bewegen, bewegt, laufen] }
  - name: Charge
    aliases: [Angriff]
    searchWords: [attack, assault, rush, run into, engage, angreifen, angegriffen, greift an]
  - name: Charge declaration
    aliases: [Declare a charge, Angriffsansage]
    searchWords: [announce, call a charge, ansagen]
  - name: Charge reaction
    aliases: [Charge response, Angriffsreaktion]
    searchWords: [react, respond, response, reagieren]
  - name: Failed charge
    aliases: [Verpatzter Angriff]
    searchWords:
      [fall short, falls short, out of range, too far, doesn't reach, can't reach, charge fails, missed charge]
  - name: Redirect
    aliases: [Redirected charge, Angriff umlenken]
    searchWords: [switch target, change target, new target, another target, divert, umlenken, umleiten]
  - name: Enemy in the Way
    aliases: [EitW, Feind im Weg]
    searchWords: [in the path, blocking unit, run into another]
  - name: "Stand & Shoot"
    aliases: ["S&S", SnS, Stehen und Schießen]
    searchWords:
      [shoot at chargers, shoot the chargers, fire at chargers, overwatch, defensive fire, reaction fire, reaction shot]
  - { name: Hold, searchWords: [stand still, stay put, receive the charge, annehmen] }
  - name: Flee
    aliases: [Fled, Flucht]
    searchWords:
      [
        run away,
        runs,
        running,
        ran,
        retreat,
        rout,
        routing,
        leg it,
        escape,
        bolt,
        fliehen,
        flieht,
        fliehend,
        flüchten,
        geflohen,
      ]
  - { name: Rally, aliases: [Sammeln], searchWords: [regroup, stop running, stop fleeing, recover, Sammeltest] }
  - name: Pursue
    aliases: [Pursuit, Verfolgung]
    searchWords: [chase, run down, follow up, follow, hunt down, verfolgen, verfolgt]
  - { name: Restrain pursuit, aliases: [Restrain], searchWords: [hold back, not chase, stay put, zurückhalten] }
  - name: Pursuit into fresh enemy
    aliases: [Pursue into fresh enemy]
    searchWords: [chase into, new enemy, second unit, another unit]
  - name: Overrun
    aliases: [Überrennen]
    searchWords: [wipe out and move, carry on, push through, follow through, breakthrough, überrannt]
  - name: March
    aliases: [Marschbewegung]
    searchWords: [double move, double speed, double time, run, sprint, marschieren, Marsch]
  - name: March blocking
    aliases: [March block]
    searchWords: [stop marching, prevent marching, slow down, 'within 8"']
  - { name: Wheel, aliases: [Schwenk], searchWords: [pivot, swing, rotate, turn, schwenken] }
  - { name: Pivot, searchWords: [turn on the spot, rotate, spin, swivel, drehen] }
  - name: Reform
    aliases: [Neuformierung]
    searchWords: [change formation, rearrange, reorganise, reshuffle, neu formieren, umformieren]
  - { name: Manoeuvre, aliases: [Manöver], searchWords: [turn, wheel, reform] }
  - { name: Formation, searchWords: [shape, arrangement, block] }
  - { name: Align, aliases: [Alignment], searchWords: [close the door, line up, square up, flush, ausrichten] }
  - name: Maximise
    searchWords: [as many models as possible, most models, slide, sliding, shift sideways, maximieren]
  - { name: Clipping, aliases: [Clip], searchWords: [corner charge, barely touch, just the corner, only one model] }
  - name: Compulsory movement
    aliases: [Compulsory move, Erzwungene Bewegung]
    searchWords: [forced move, must move, mandatory move]
  - { name: Random movement, aliases: [Zufällige Bewegung], searchWords: [random move, rolls for movement] }
  - { name: Flank, aliases: [Flanke], searchWords: [side, sideways, Seite] }
  - { name: Rear, aliases: [Rücken], searchWords: [back, behind, hinten] }
  - name: Front rank
    aliases: [Frontglied]
    searchWords: [first rank, first row, front row, front line, erstes Glied]
  - { name: Rank, aliases: [Glied, Glieder], searchWords: [row, line, deep, Reihe] }
  - { name: Frontage, searchWords: [width, wide, Breite] }
  - { name: Facing, searchWords: [direction, pointing, faces, Blickrichtung] }
  - name: Fly
    aliases: [Flyer, Flier, Flying, Fliegen, Flieger]
    searchWords: [wings, winged, airborne, fliegt, fliegend]
  - { name: Flying cavalry, aliases: [Fliegende Kavallerie] }
  - name: Skirmisher
    aliases: [Skirmish, Plänkler]
    searchWords: [loose formation, open order, loose unit, skirms, plänkeln]
  - name: Fast Cavalry
    aliases: [Fast Cav, Leichte Kavallerie]
    searchWords: [light cavalry, light cav, light horse]
  - { name: Feigned flight, aliases: [Vorgetäuschte Flucht], searchWords: [bait, fake retreat, flee and rally] }
  - name: Scout
    aliases: [Kundschafter]
    searchWords: [infiltrate, infiltrator, forward deploy, hidden deployment, Späher]
  - { name: Ethereal, aliases: [Körperlos], searchWords: [ghost, spirit, incorporeal, Geist] }

  # Shooting
  - name: Shooting
    aliases: [Shoot, Shot, Beschuss]
    searchWords: [fire, firing, missile fire, ranged attack, snipe, schießen, schießt, Schuss, beschießen]
  - { name: Missile weapon, aliases: [Schusswaffe], searchWords: [ranged weapon, bow, gun, Fernkampf] }
  - { name: Target, aliases: [Ziel], searchWords: [aim at, pick, choose, single out, zielen, anvisieren] }
  - { name: Range, aliases: [Reichweite], searchWords: [distance, how far, reach] }
  - { name: Long range, aliases: [Lange Reichweite], searchWords: [half range, over half] }
  - { name: Move or fire, aliases: [Move or shoot, Bewegen oder Schießen], searchWords: [moved and shoot] }
  - { name: Multiple shots, aliases: [Mehrfachschüsse], searchWords: [multishot, repeater, rapid fire] }
  - { name: Shooting into combat, searchWords: [shoot into melee, fire into melee, friendly fire] }
  - name: Guess range
    aliases: [Guess weapon, Schätzwaffe]
    searchWords: [estimate, guess, overguess, overshoot, schätzen]
  - { name: Bow, aliases: [Longbow, Short bow, Bogen], searchWords: [archer, arrow, Bogenschützen] }
  - { name: Crossbow, aliases: [Armbrust], searchWords: [xbow, crossbowmen] }
  - { name: Handgun, aliases: [Muskete], searchWords: [musket, rifle, handgunner, gun, Musketenschützen] }
  - { name: Pistol, aliases: [Pistole], searchWords: [brace] }
  - name: Thrown weapon
    aliases: [Throwing weapon, Wurfwaffe]
    searchWords: [javelin, throwing axe, throwing knife, throwing star]
  - name: War machine
    aliases: [War engine, Kriegsmaschine]
    searchWords: [artillery, arty, gun, siege engine, cannon, catapult, Geschütz]
  - { name: Crew, aliases: [Crewman, Besatzung], searchWords: [gunner, operator, loader, Mannschaft] }
  - { name: Cannon, aliases: [Great Cannon, Kanone], searchWords: [gun, Großkanone] }
  - { name: Cannonball, aliases: [Kanonenkugel], searchWords: [ball, shot] }
  - { name: Bounce, searchWords: [skip, plough through, springen] }
  - { name: Grapeshot, aliases: [Kartätsche], searchWords: [canister, shrapnel, scatter shot] }
  - name: Stone Thrower
    aliases: [Steinschleuder]
    searchWords: [catapult, rock lobber, lobber, trebuchet, mortar, Katapult]
  - { name: Bolt Thrower, aliases: [RBT, Speerschleuder], searchWords: [ballista, spear chukka, chukka] }
  - { name: Misfire, aliases: [Fehlfunktion], searchWords: [jam, blow up, explode, malfunction, backfire] }

  # Close combat
  - name: Close combat
    aliases: [Hand-to-hand, HtH, H2H, CC, Melee, Nahkampf]
    searchWords: [fight, fighting, combat, engaged, locked, stuck in, brawl, Kampf, kämpfen]
  - name: Combat resolution
    aliases: [Combat result, CR, Combat res, Kampfergebnis, Nahkampfergebnis]
    searchWords: [combat score, who wins, win the fight, static res, SCR]
  - { name: Rank bonus, aliases: [Gliederbonus], searchWords: [ranks, extra ranks, rows] }
  - { name: Outnumber, aliases: [Überzahl], searchWords: [more models, bigger unit, numbers] }
  - name: Break test
    aliases: [Aufriebstest]
    searchWords: [morale test, morale check, lose combat, lost the fight, losing combat, rout test]
  - { name: Break, aliases: [Broken, Aufgerieben], searchWords: [rout, run from combat] }
  - { name: Autobreak, aliases: [Auto-break, Automatically break], searchWords: [outnumbered by fear] }
  - { name: Insane Courage, aliases: [Wahnsinniger Mut], searchWords: [double one, snake eyes] }
  - name: Challenge
    aliases: [Herausforderung]
    searchWords: [duel, single combat, call out, one on one, "1v1", herausfordern, Duell, Zweikampf]
  - name: Refuse a challenge
    aliases: [Decline a challenge]
    searchWords: [turn down, chicken out, send to the back, ablehnen]
  - { name: Overkill, searchWords: [excess wounds, extra wounds, surplus wounds] }
  - name: Lap round
    aliases: [Lap around, Lapping, Umschließen]
    searchWords: [wrap around, envelop, surround, encircle]
  - { name: Expand frontage, searchWords: [widen, spread out] }
  - name: Multiple combat
    aliases: [Multipler Nahkampf]
    searchWords: [several units, two units, multi combat, big fight]
  - name: Strike first
    aliases: [Always Strikes First, ASF, Erstschlag]
    searchWords: [hit first, go first, attack first, fight first, zuerst]
  - { name: Strike last, aliases: [Always Strikes Last, ASL], searchWords: [hit last, go last, attack last, zuletzt] }
  - name: Fight in two ranks
    aliases: [Supporting attack, Fight in ranks]
    searchWords: [second rank, second row, from behind, support, back rank, zweites Glied]
  - { name: Step up, searchWords: [fill the gap, move up, replace casualties, nachrücken] }
  - { name: Impact hits, aliases: [Aufpralltreffer], searchWords: [ram, crash, charge hits, collision, scythes] }
  - { name: Hand weapon, aliases: [HW, Handwaffe], searchWords: [sword, axe, mace, basic weapon, Schwert] }
  - { name: Hand weapon and shield, aliases: ["HW&S", Parry bonus], searchWords: [sword and board, parry, parieren] }
  - name: Additional hand weapon
    aliases: [Two hand weapons, Extra hand weapon, AHW, Zusätzliche Handwaffe]
    searchWords: [dual wield, two weapons, two swords, paired weapons, second weapon]
  - name: Great weapon
    aliases: [Double-handed weapon, Two-handed weapon, Zweihandwaffe]
    searchWords: [two hander, "2h", greataxe, GW, Bihänder, Zweihänder]
  - { name: Halberd, aliases: [Hellebarde], searchWords: [polearm] }
  - { name: Spear, aliases: [Speer], searchWords: [spearmen, pike, Speerträger] }
  - { name: Lance, aliases: [Lanze] }
  - { name: Flail, aliases: [Flegel], searchWords: [morning star] }
  - { name: Shield, aliases: [Schild], searchWords: [buckler] }
  - { name: Armour, aliases: [Rüstung], searchWords: [plate, mail, suit, armoured] }
  - { name: Light armour, aliases: [LA, Leichte Rüstung] }
  - { name: Heavy armour, aliases: [HA, Schwere Rüstung] }
  - { name: Barding, aliases: [Barded, Rossharnisch], searchWords: [horse armour] }

  # Psychology
  - { name: Psychology, aliases: [Psychologie], searchWords: [psych] }
  - name: Immune to Psychology
    aliases: [ItP, Immun gegen Psychologie, Immune to Psycology]
    searchWords: [immune to psych, psych immune, fearless, ignores psychology, immun]
  - { name: Panic, aliases: [Panik], searchWords: [spooked, Paniktest] }
  - { name: Fear, aliases: [Angst], searchWords: [scary, scared, afraid, frighten, Angsttest, Furcht] }
  - { name: Terror, aliases: [Entsetzen], searchWords: [terrify, terrifying, horror, Entsetzenstest] }
  - { name: Frenzy, aliases: [Frenzied, Raserei], searchWords: [berserk, rage, rasend] }
  - { name: Hatred, aliases: [Hate, Hass], searchWords: [grudge, hassen] }
  - { name: Stupidity, aliases: [Stupid, Blödheit], searchWords: [dumb, blöd] }
  - { name: Stubborn, aliases: [Unnachgiebig], searchWords: [unmodified leadership, steadfast, stur, standhaft] }
  - { name: Unbreakable, aliases: [Unerschütterlich], searchWords: [never breaks, never runs, never flees] }

  # Characters and units
  - { name: Character, aliases: [Charaktermodell], searchWords: [hero, lord, char, leader, Charakter, Held] }
  - name: Lone character
    aliases: [Independent character, Single character]
    searchWords: [on his own, alone, solo, by himself, unattached, single model, allein]
  - name: Special character
    aliases: [Named character, SC, Besonderes Charaktermodell]
    searchWords: [unique character, named]
  - name: Join a unit
    aliases: [Join]
    searchWords: [attach, attached, inside a unit, in a unit, embedded, enter, anschließen, angeschlossen]
  - { name: Leave a unit, searchWords: [exit, detach, step out, charge out, come out, verlassen] }
  - name: Look Out Sir
    aliases: [Achtung Sir]
    searchWords: [dodge, take the hit, jump in the way, bodyguard]
  - name: Proximity to friendly troops
    searchWords: [near a unit, next to a unit, 'within 5"', pick out, single out, snipe, screened]
  - { name: General, aliases: [Army General], searchWords: [warlord, commander, army leader, Armeegeneral, Feldherr] }
  - name: Battle Standard
    aliases: [Battle Standard Bearer, Army Standard, BSB, Armeestandarte, Armeestandartenträger, AST]
    searchWords: [army banner, army flag]
  - name: Standard bearer
    aliases: [Standartenträger]
    searchWords: [banner, flag, banner bearer, colours, Standarte, Fahne]
  - name: Captured standard
    aliases: [Capture a standard]
    searchWords: [lose the banner, take the flag, trophy, erobern]
  - { name: Musician, aliases: [Musiker], searchWords: [muso, drummer, horn, trumpeter, bugler, tie break] }
  - { name: Champion, aliases: [Unit champion], searchWords: [champ, unit leader, sergeant, boss] }
  - { name: Command group, aliases: [Command models, Kommandoeinheit], searchWords: [full command, FC, command] }
  - name: Rank and file
    aliases: ["R&F", RnF]
    searchWords: [ordinary troops, normal models, troopers, grunts, basic troops]
  - { name: Unit, aliases: [Einheit, Einheiten], searchWords: [regiment, block, squad, mob, troops, Regimenter] }
  - { name: Infantry, aliases: [Infanterie], searchWords: [on foot, foot troops, footmen, Fußtruppen] }
  - name: Cavalry
    aliases: [Cav, Kavallerie]
    searchWords: [horsemen, riders, knights, mounted, horse, Reiter, Reiterei]
  - { name: Mount, aliases: [Steed, Reittier], searchWords: [horse, ride, riding, beast, Pferd, Ross, beritten] }
  - name: Ridden monster
    aliases: [Monstrous mount, Monster mount, Gerittenes Monster]
    searchWords: [dragon, griffon, riding a monster]
  - { name: Rider, searchWords: [jockey, Reiter] }
  - { name: Monster, searchWords: [beast, big creature, big guy, gribbly, Ungeheuer] }
  - { name: Monster Reaction, aliases: [Monsterreaktion], searchWords: [rider dies, riderless, loses its rider] }
  - { name: Handler, aliases: [Treiber], searchWords: [beastmaster, packmaster, herder] }
  - { name: Chariot, aliases: [Streitwagen], searchWords: [cart, wagon] }
  - { name: Swarm, aliases: [Schwarm, Schwärme] }
  - { name: Man-sized, aliases: [Menschengroß], searchWords: [human sized, normal sized, infantry sized] }
  - { name: Friendly, searchWords: [own, my, allied, ally, friend, eigene, befreundet] }
  - { name: Enemy, searchWords: [opponent, opposing, foe, hostile, Gegner, Feind, feindlich] }

  # Magic
  - name: Wizard
    aliases: [Zauberer]
    searchWords: [mage, caster, spellcaster, sorcerer, sorceress, shaman, magician, magic user, Magier]
  - { name: Spell, aliases: [Zauberspruch], searchWords: [magic, hex, Zauber, Spruch, Sprüche] }
  - { name: Cast, aliases: [Casting], searchWords: [zaubern, wirken, sprechen] }
  - name: Casting value
    aliases: [Komplexität]
    searchWords: [casting cost, casting number, difficulty, target number]
  - { name: Power Dice, aliases: [PD, Energiewürfel], searchWords: [casting dice, magic dice] }
  - { name: Dispel Dice, aliases: [DD, Bannwürfel], searchWords: [defence dice, anti magic dice] }
  - name: Dispel
    aliases: [Bannen]
    searchWords: [counter, counterspell, stop a spell, cancel, block a spell, gebannt]
  - name: Dispel Scroll
    aliases: [Magiebannende Rolle, Bannrolle]
    searchWords: [scroll, scroll caddy, caddy, Spruchrolle]
  - { name: Power Stone, aliases: [Energiestein], searchWords: [stone] }
  - name: Irresistible Force
    aliases: [IF, Totale Energie]
    searchWords: [double six, two sixes, boxcars, unstoppable, undispellable]
  - name: Miscast
    aliases: [Zauberpatzer]
    searchWords: [double one, two ones, snake eyes, fumble, botch, spell backfires, Patzer]
  - name: Remains in Play
    aliases: [RiP, Bleibt im Spiel]
    searchWords: [ongoing spell, lasting spell, persistent, active spell, continuous, stays]
  - name: Bound spell
    aliases: [Bound item, Gebundener Zauberspruch]
    searchWords: [item spell, ring, spell in an item, power level]
  - { name: Magic missile, aliases: [Magisches Geschoss], searchWords: [fireball, damage spell, zap, nuke] }
  - {
      name: Magic Resistance,
      aliases: [MR, Magical Resistance, Magieresistenz],
      searchWords: [spell resistance, anti magic, resist],
    }
  - { name: Magic level, aliases: [Wizard level, Magiestufe], searchWords: [lvl, level] }
  - { name: Lore, aliases: [Lore of Magic, Lehre], searchWords: [school, spell list, discipline] }
  - name: Spell generation
    aliases: [Generate spells]
    searchWords: [roll for spells, choose spells, pick spells, duplicate spell, same spell]
  - { name: Drain Magic, aliases: [Magie entziehen] }
  - { name: Comet of Casandora, aliases: [Komet von Casandora], searchWords: [comet, meteor] }
  - { name: Second Sign of Amul, aliases: [Second Sign], searchWords: [heavens rerolls] }
  - { name: Wall of Fire, aliases: [Feuerwand] }
  - { name: Steed of Shadows, aliases: [Schattenross] }
  - { name: Pit of Shades }
  - { name: Unseen Lurker }
  - name: Magic item
    aliases: [Magical item, Magischer Gegenstand]
    searchWords: [artefact, relic, item, gear, Gegenstand, Gegenstände]
  - name: Common magic item
    aliases: [Common item, Gewöhnlicher magischer Gegenstand]
    searchWords: [generic item, rulebook item]
  - name: Magic weapon
    aliases: [Magical weapon, Magische Waffe]
    searchWords: [magic sword, enchanted weapon, enchanted blade]
  - name: Magic armour
    aliases: [Magical armour, Magische Rüstung]
    searchWords: [magic shield, magic helm, enchanted armour]
  - name: Magic Standard
    aliases: [Magic banner, Magical standard, Magical banner, Magische Standarte]
    searchWords: [magic flag, enchanted banner]
  - { name: Talisman, aliases: [Magic Talisman], searchWords: [amulet, charm, Amulett] }
  - { name: Arcane item, aliases: [Arkanes Artefakt], searchWords: [wizard item] }
  - { name: Enchanted item, aliases: [Verzauberter Gegenstand] }
  - { name: Enchanted Shield, aliases: [Verzauberter Schild] }
  - { name: War Banner, aliases: [Kriegsbanner] }
  - { name: Mundane, aliases: [Non-magical], searchWords: [normal, ordinary, regular, plain, nichtmagisch] }
  - { name: One use only, searchWords: [single use, once per game, one shot, used up, einmalig] }

  # Choosing an army
  - { name: Army list, aliases: [Roster, Armeeliste], searchWords: [list, list building, build] }
  - { name: Army book, aliases: [Armeebuch], searchWords: [codex] }
  - name: Core unit
    aliases: [Core choice, Kerneinheit]
    searchWords: [core, minimum core, compulsory units, core tax]
  - { name: Special unit, aliases: [Special choice, Eliteeinheit], searchWords: [special slot] }
  - { name: Rare unit, aliases: [Rare choice, Seltene Einheit], searchWords: [rare slot] }
  - { name: Hero choice, aliases: [Hero slot, Character slot, Heldenauswahl], searchWords: [slot] }
  - name: Points cost
    aliases: [Points value, Punktkosten]
    searchWords: [pts, price, cost, pay, allowance, budget, Punkte]
  - { name: Equipment, aliases: [Ausrüstung], searchWords: [wargear, gear, kit, loadout, options, upgrade] }
  - { name: Errata, aliases: [Erratum], searchWords: [correction, misprint, typo, update, reprint] }
  - { name: Trial rules, aliases: [Experimental rules], searchWords: [playtest, unofficial, beta] }
  - { name: Tournament, aliases: [Turnier], searchWords: [tourney, event, competition, comp] }
  - { name: Proxy, searchWords: [counts as, stand in, substitute, WYSIWYG] }
  - { name: Rules as written, aliases: [RAW], searchWords: [literal, letter of the rules] }
  - { name: Dogs of War, aliases: [DoW, Söldner], searchWords: [mercenary, mercs, hired] }
  - { name: Regiment of Renown, aliases: [Regiments of Renown, RoR, Legendäres Regiment] }

  # The Empire
  - { name: The Empire, aliases: [Imperium], searchWords: [imperial] }
  - { name: Steam Tank, aliases: [Stank, Dampfpanzer], searchWords: [tank, Panzer] }
  - { name: Steam Points, aliases: [SP, Dampfpunkte], searchWords: [steam, boiler, pressure] }
  - { name: Detachment, aliases: [Abteilung], searchWords: [support unit, small unit, det] }
  - { name: Parent unit, aliases: [Haupteinheit], searchWords: [main unit, parent regiment] }
  - { name: Counter-charge, aliases: [Gegenangriff], searchWords: [support charge, supporting charge] }
  - { name: Greatswords, aliases: [Bihandkämpfer] }
  - { name: Knightly Orders, aliases: [Ritterorden], searchWords: [inner circle, empire knights] }
  - { name: Grand Master, aliases: [Großmeister], searchWords: [templar] }
  - { name: Warrior Priest, aliases: [Sigmarpriester], searchWords: [priest, Priester] }
  - { name: Prayer, aliases: [Prayers of Sigmar, Gebet], searchWords: [pray, blessing] }
  - { name: War Altar, aliases: [Kriegsaltar], searchWords: [popemobile, altar] }
  - { name: Volkmar, aliases: [Grand Theogonist], searchWords: [pope] }
  - name: Helblaster
    aliases: [Helblaster Volley Gun, Volley Gun, HBVG, Höllenfeuer-Salvenkanone]
    searchWords: [hellblaster, gatling, Salvenkanone]
  - { name: Mortar, aliases: [Mörser] }
  - { name: Master Engineer, aliases: [Meistertechnicus], searchWords: [engineer, Technicus] }
  - { name: Hochland Long Rifle, aliases: [HLR, Hochland-Langbüchse], searchWords: [sniper rifle, long rifle] }
  - { name: Flagellants, aliases: [Flagellanten], searchWords: [flaggies] }
  - { name: Pistoliers, aliases: [Pistoliere] }
  - { name: Banner of Sigismund, aliases: [Sigismund's Banner], searchWords: [stubborn banner, Sigismund] }
  - { name: Griffon Standard, aliases: [Griffon Banner, Greifenstandarte], searchWords: [double rank bonus] }
  - { name: Van Horstmann's Speculum, aliases: [VHS, Speculum], searchWords: [mirror, swap stats] }

  # Bretonnia
  - { name: Bretonnia, aliases: [Bretonnian, Brets, Bretonen], searchWords: [bret] }
  - { name: Lance formation, aliases: [Lanzenformation], searchWords: [wedge, the lance, arrowhead, three wide, Keil] }
  - name: Blessing of the Lady
    aliases: [Lady's Blessing, Segen der Herrin]
    searchWords: [blessing, pray, praying, Segen]
  - { name: Virtue, aliases: [Knightly Virtue, Tugend] }
  - { name: Vow, aliases: [Gelübde], searchWords: [oath] }
  - { name: Grail Knights, aliases: [Grail Knight, Gralsritter], searchWords: [grails] }
  - { name: Questing Knights, aliases: [Questritter] }
  - { name: Knights of the Realm, aliases: [KotR, Ritter des Königs] }
  - { name: Knights Errant, aliases: [KE, Fahrende Ritter], searchWords: [errants, impetuous] }
  - { name: Pegasus Knights, aliases: [Pegasusritter], searchWords: [peg knights, pegs, flying knights] }
  - { name: Damsel, aliases: [Prophetess, Maid], searchWords: [bret wizard, bret mage] }
  - { name: Grail Reliquae, aliases: [Gralsreliquie], searchWords: [battle pilgrims, pilgrims] }
  - { name: Trebuchet, aliases: [Field Trebuchet], searchWords: [treb] }
  - { name: Peasant, aliases: [Bauern], searchWords: [men at arms, bowmen, commoner] }

  # Dwarfs. The magazine is a term so that its title is not taken for the army.
  - { name: White Dwarf }
  - { name: Dwarfs, aliases: [Dwarves, Zwerge], searchWords: [stunties, dawi, Zwerg] }
  - { name: Rune, aliases: [Runic, Runen] }
  - { name: Master Rune, aliases: [Meisterrune], searchWords: [MRo] }
  - { name: Runesmith, aliases: [Runelord, Runenschmied] }
  - { name: Anvil of Doom, aliases: [Anvil, Runenamboss], searchWords: [Amboss] }
  - { name: Slayer, aliases: [Trollslayer], searchWords: [troll slayer, giant slayer, dragon slayer, daemon slayer] }
  - { name: Gyrocopter, aliases: [Gyro, Gyrokopter], searchWords: [helicopter, copter, chopper] }
  - { name: Organ Gun, aliases: [Orgelkanone] }
  - { name: Flame Cannon, aliases: [Flammenkanone] }
  - { name: Miners, aliases: [Bergwerker], searchWords: [underground advance, tunnel] }
  - { name: Ironbreakers, aliases: [Eisenbrecher] }
  - { name: Hammerers, aliases: [Hammerträger] }
  - { name: Longbeards, aliases: [Langbärte] }
  - { name: Thunderers, searchWords: [dwarf handgun] }
  - { name: Oath Stone, aliases: [Eidstein] }
  - { name: Shieldbearers, aliases: [Schildträger] }
  - { name: Gromril armour, aliases: [Gromril, Gromrilrüstung] }
  - { name: Relentless, aliases: [Unaufhaltsam], searchWords: [always march] }

  # Elves
  - { name: High Elves, aliases: [HE, Asur, Hochelfen] }
  - { name: Intrigue at Court, aliases: [Hofintrigen], searchWords: [random general] }
  - { name: Swordmasters, aliases: [Schwertmeister] }
  - { name: White Lions, aliases: [Weiße Löwen] }
  - { name: Phoenix Guard, aliases: [PG, Phönixgarde] }
  - { name: Dragon Princes, aliases: [Drachenprinzen] }
  - { name: Silver Helms, aliases: [Silberhelme] }
  - { name: Lothern Sea Guard, aliases: [Sea Guard, LSG, Seegarde] }
  - { name: Great Eagle, aliases: [Riesenadler], searchWords: [eagle, bird, Adler] }
  - { name: High Magic, aliases: [Hohe Magie] }
  - { name: Dark Elves, aliases: [DE, Druchii, Dunkelelfen], searchWords: [delf] }
  - { name: Cauldron of Blood, aliases: [CoB, Blutkessel], searchWords: [cauldron, pot, Kessel] }
  - { name: Witch Elves, aliases: [Hexenkriegerinnen], searchWords: [witches, hag] }
  - { name: Black Guard, aliases: [Schwarze Garde] }
  - { name: Executioners, aliases: [Henker], searchWords: [execs] }
  - { name: Corsairs, aliases: [Korsaren], searchWords: [sea dragon cloak] }
  - { name: Cold One, aliases: [Kampfechse], searchWords: [raptor, lizard mount, dino, COK] }
  - { name: Dark Riders, aliases: [Schwarze Reiter] }
  - { name: War Hydra, aliases: [Hydra, Kriegshydra] }
  - { name: Assassin, aliases: [Assassine], searchWords: [hidden character, hidden killer, reveal] }
  - { name: Repeater Crossbow, aliases: [RxB, Repetierarmbrust] }
  - { name: Wood Elves, aliases: [Asrai, Waldelfen], searchWords: [woodies, welf] }
  - { name: Treeman, aliases: [Treeman Ancient, Baummensch], searchWords: [treant, ent, big tree, tree] }
  - { name: Tree Kin, aliases: [Baumschrate] }
  - { name: Dryad, aliases: [Dryaden] }
  - { name: Forest Spirit, aliases: [Waldgeist], searchWords: [tree spirit] }
  - { name: Wardancer, aliases: [Kampftänzer], searchWords: [dancer, shadow dance] }
  - { name: Waywatcher, aliases: [Waldläufer], searchWords: [lethal shot] }
  - { name: Glade Guard }
  - { name: Wild Riders, aliases: [Wilde Jäger] }
  - { name: Tree Singing, aliases: [Baumgesang], searchWords: [move the wood, move a forest, moving woods] }
  - { name: Strangle-root, aliases: [Würgewurzeln], searchWords: [roots] }
  - { name: Spite, searchWords: [sprite] }
  - { name: Kindred, aliases: [Sippe] }

  # Greenskins and Ogres
  - name: "Orcs & Goblins"
    aliases: ["O&G", OnG, Greenskins, Orks und Goblins, Grünhäute]
    searchWords: [orks, gobbos]
  - { name: Animosity, aliases: [Stänkerei], searchWords: [squabble, bicker, infighting, stänkern] }
  - { name: Waaagh, searchWords: [waagh, waaaagh] }
  - name: Fanatic
    aliases: [Night Goblin Fanatic]
    searchWords: [ball and chain, whirling goblin, spinning goblin, spinner, loony]
  - { name: Night Goblins, aliases: [NG, Nachtgoblins] }
  - { name: Netter, searchWords: [nets, Netze] }
  - { name: Squig, aliases: [Squig Hopper, Squig Herd], searchWords: [hopper] }
  - { name: Black Orcs, aliases: [Schwarzorks], searchWords: [borcs] }
  - { name: Savage Orcs, aliases: [Wildorks], searchWords: [warpaint] }
  - { name: Big 'Uns, aliases: [Moschaz] }
  - { name: Choppa, aliases: [Spalta] }
  - { name: Snotling, aliases: [Snotlinge], searchWords: [snots] }
  - { name: Pump Wagon, aliases: [Kurbelwagen] }
  - { name: Doom Diver, aliases: [Kamikazekatapult] }
  - { name: Troll, aliases: [Trolle], searchWords: [vomit, puke, spew] }
  - { name: Giant, aliases: [Riese], searchWords: [yell and bawl, jump up and down, fall over, pick up and] }
  - { name: Ogre Kingdoms, aliases: [Ogerkönigreiche], searchWords: [ogres, Oger] }
  - { name: Bull Charge, aliases: [Bullenangriff], searchWords: [ogre charge, ogre impact, belly charge] }
  - { name: Gut Magic, aliases: [Wanstmagie], searchWords: [butcher spells, ogre magic] }
  - { name: Butcher, aliases: [Slaughtermaster, Fleischer], searchWords: [ogre wizard] }
  - { name: Tyrant, aliases: [Tyrann] }
  - { name: Ironfist, aliases: [Eisenfaust] }
  - { name: Irongut, aliases: [Eisenwänste] }
  - { name: Leadbelcher, aliases: [Bleispucker] }
  - { name: Maneater, aliases: [Vielfraße] }
  - { name: Gnoblar, aliases: [Gnoblars] }
  - { name: Scraplauncher, aliases: [Schrottschleuder] }
  - { name: Yhetee, aliases: [Yeti] }
  - { name: Gorger }
  - { name: Big Name }

  # Chaos
  - {
      name: Hordes of Chaos,
      aliases: [HoC, Horden des Chaos, Forces of Chaos],
      searchWords: [warriors of chaos, WoC, mortals],
    }
  - { name: Beasts of Chaos, aliases: [BoC, Bestien des Chaos], searchWords: [beastmen, Tiermenschen, goats] }
  - { name: Mark of Chaos, aliases: [Chaos Mark, Mal des Chaos], searchWords: [mark, marked, god] }
  - { name: Mark of Khorne, aliases: [MoK, Mal des Khorne] }
  - { name: Mark of Tzeentch, aliases: [MoT, Mal des Tzeentch] }
  - { name: Mark of Nurgle, aliases: [MoN, Mal des Nurgle] }
  - { name: Mark of Slaanesh, aliases: [MoS, Mal des Slaanesh] }
  - { name: Mark of Chaos Undivided, aliases: [Undivided, MoCU], searchWords: [ungeteilt] }
  - { name: Chaos Armour, aliases: [Chaosrüstung] }
  - { name: Chaos Warriors, aliases: [Chaoskrieger] }
  - { name: Chaos Knights, aliases: [Chaosritter] }
  - { name: Chosen, aliases: [Auserkorene] }
  - { name: Marauders, aliases: [Chaosbarbaren], searchWords: [barbarians] }
  - { name: Chaos Spawn, aliases: [Spawn, Chaosbrut] }
  - { name: Daemon, aliases: [Daemonic, Demon, Dämon, Dämonen] }
  - { name: Daemon Prince, aliases: [DP, Dämonenprinz] }
  - name: Greater Daemon
    aliases: [Großer Dämon]
    searchWords: [bloodthirster, lord of change, great unclean one, keeper of secrets]
  - { name: Daemonic Aura, aliases: [Dämonische Aura], searchWords: [daemon ward, daemon save] }
  - { name: Instability, aliases: [Daemonic Instability, Instabilität], searchWords: [pop, poof, banish, vanish] }
  - { name: Daemonic Gift, aliases: [Dämonengeschenk] }
  - { name: Horrors, aliases: [Pink Horrors] }
  - { name: Flamers, aliases: [Feuerdämonen] }
  - { name: Screamers, aliases: [Kreischer], searchWords: [slashing attack, fly over] }
  - { name: Furies, aliases: [Furien] }
  - { name: Hellcannon, aliases: [Höllenkanone] }
  - { name: Beast Herd, aliases: [Tiermenschenherde], searchWords: [herd, gors, ungors, mixed unit] }
  - { name: Ambush, aliases: [Hinterhalt], searchWords: [outflank, arrive from the edge, reserve, come on] }
  - { name: Raiders, aliases: [Plünderer] }
  - { name: Unruly, aliases: [Undiszipliniert] }
  - { name: Braystaff, aliases: [Bray-staff], searchWords: [shaman staff] }
  - { name: Fur of Sharrgu, aliases: [Fur of Sharggu] }
  - { name: Bray-Shaman, searchWords: [beastman wizard, goat shaman] }
  - { name: Minotaur, aliases: [Minotauren], searchWords: [minos, doombull, bloodgreed] }
  - { name: Dragon Ogre, aliases: [Drachenoger], searchWords: [shaggoth] }
  - { name: Centigor, aliases: [Zentigors], searchWords: [drunk] }
  - { name: Chaos Dwarfs, aliases: [Chaos Dwarves, CD, Chaoszwerge], searchWords: [chorfs, big hats] }
  - { name: Earthshaker, aliases: [Tremorkanone] }

  # Lizardmen and Skaven
  - { name: Lizardmen, aliases: [Echsenmenschen], searchWords: [lizards, lizzies, LM] }
  - { name: Cold Blooded, aliases: [Kaltblütig], searchWords: ["3D6 leadership", three dice] }
  - { name: Slann, aliases: [Mage-Priest, Magierpriester], searchWords: [frog, toad, palanquin] }
  - { name: Saurus, aliases: [Sauruskrieger], searchWords: [oldblood, scar veteran] }
  - { name: Temple Guard, aliases: [TG, Tempelwache] }
  - { name: Skink, aliases: [Skinks], searchWords: [blowpipe] }
  - { name: Kroxigor, aliases: [Krox, Kroxigore] }
  - { name: Stegadon, aliases: [Steg], searchWords: [howdah, triceratops, giant bow] }
  - { name: Salamander, aliases: [Sally], searchWords: [sallies, spout flames] }
  - { name: Terradon, aliases: [Teradon], searchWords: [pterodactyl, drop rocks, hit and run] }
  - { name: Carnosaur, aliases: [Carno, Carnosaurus], searchWords: [t rex] }
  - { name: Sacred Spawning, aliases: [Blessed Spawning, Heilige Brut], searchWords: [spawning] }
  - { name: Skaven, searchWords: [rats, ratmen, Ratten] }
  - name: Strength in Numbers
    aliases: [SiN, Stärke durch Überzahl]
    searchWords: [ranks to leadership, rank leadership]
  - { name: Life is Cheap, aliases: [Leben ist billig], searchWords: [shoot into combat, shoot own troops] }
  - { name: Lead from the Back, aliases: [Führen von hinten], searchWords: [hide at the back, rear rank] }
  - { name: Ratling Gun, aliases: [Ratling], searchWords: [gatling, machine gun] }
  - { name: Warpfire Thrower, aliases: [WFT, Warpflammenwerfer], searchWords: [flamethrower] }
  - { name: Weapon Team, aliases: [Waffenteam] }
  - { name: Warp-lightning Cannon, aliases: [WLC, Warpblitzkanone], searchWords: [zzzap] }
  - { name: Warp Lightning, aliases: [Warpblitz] }
  - { name: Warlock Engineer, aliases: [Warlocktechniker], searchWords: [warlock] }
  - { name: Warpstone, aliases: [Warpstein], searchWords: [token] }
  - { name: Grey Seer, aliases: [Grauer Prophet], searchWords: [seer] }
  - { name: Screaming Bell, aliases: [Höllenglocke], searchWords: [bell, Glocke] }
  - { name: Jezzail, aliases: [Warplock Jezzail], searchWords: [skaven sniper] }
  - { name: Poisoned Wind Globadier, aliases: [Globadier, Giftwindkrieger], searchWords: [globe, gas] }
  - { name: Plague Censer Bearer, aliases: [Censer Bearer, PCB, Seuchenschleuderer], searchWords: [censer, fumes] }
  - { name: Plague Monks, aliases: [Seuchenmönche] }
  - { name: Gutter Runner, aliases: [Gossenläufer], searchWords: [tunnelling team, tunnellers] }
  - { name: Rat Ogre, aliases: [Rattenoger] }
  - { name: Clanrat, aliases: [Klanratten] }
  - { name: Skavenslaves, aliases: [Skavensklaven], searchWords: [slaves] }
  - { name: Storm Banner, aliases: [Sturmbanner] }

  # The Undead
  - { name: Undead, aliases: [Untote], searchWords: [skeletons, zombies, untot] }
  - { name: Crumble, aliases: [Zerfallen], searchWords: [fall apart, decay, collapse, extra wounds, disintegrate] }
  - { name: Vampire Counts, aliases: [VC, Vampirfürsten], searchWords: [vamps] }
  - { name: Vampire, aliases: [Vampir], searchWords: [vamp, thrall] }
  - { name: Bloodline, aliases: [Bloodline Power, Blutlinie], searchWords: [vampire power] }
  - { name: Blood Dragon, aliases: [Blutdrache] }
  - { name: Necromancer, aliases: [Necro, Nekromant] }
  - name: Invocation of Nehek
    aliases: [IoN, Anrufung des Nehek]
    searchWords: [raise, summon, raise dead, resurrect, new zombies, beschwören]
  - name: Vanhel's Danse Macabre
    aliases: [Danse Macabre, Vanhels Totentanz]
    searchWords: [dance, van hels, movement spell]
  - { name: Curse of Years, aliases: [CoY, Fluch der Jahre], searchWords: [ageing] }
  - { name: Banshee, aliases: [Todesfee], searchWords: [scream, howl, wail, shriek, Schrei] }
  - { name: Wraith, aliases: [Gespenst] }
  - { name: Spirit Host, aliases: [Geisterschar], searchWords: [ghosts] }
  - { name: Black Coach, aliases: [Schwarze Kutsche], searchWords: [coach, hearse, Kutsche] }
  - { name: Wight, aliases: [Fluchfürst], searchWords: [grave guard, black knights, wight blade] }
  - { name: Ghoul, aliases: [Ghoule] }
  - { name: Zombie }
  - { name: Skeleton, aliases: [Skelett, Skelette], searchWords: [skellies, bones] }
  - { name: Dire Wolves, aliases: [Todeswölfe] }
  - { name: Tomb Kings, aliases: [TK, Gruftkönige], searchWords: [Khemri, mummy] }
  - { name: Incantation, aliases: [Anrufung], searchWords: [tomb king spell, liche magic, chant] }
  - { name: Liche Priest, aliases: [Liche High Priest, Priester des Todes], searchWords: [lich] }
  - { name: Hierophant, searchWords: [head priest] }
  - { name: My Will Be Done, aliases: [MWBD], searchWords: [king's incantation] }
  - { name: Casket of Souls, aliases: [Lade der Seelen], searchWords: [casket, ark, box] }
  - { name: Screaming Skull Catapult, aliases: [SSC, Schädelkatapult], searchWords: [skull chukka] }
  - { name: Tomb Scorpion, aliases: [Gruftskorpion], searchWords: [scorpion] }
  - { name: It Came From Below, aliases: [ICFB], searchWords: [burrow, tunnel, emerge, underground, pop up, marker] }
  - { name: Bone Giant, aliases: [Knochenriese], searchWords: [unstoppable assault] }
  - { name: Ushabti }
  - { name: Tomb Guard, aliases: [Gruftwächter] }
  - { name: Carrion, aliases: [Todesgeier], searchWords: [vultures] }
  - { name: Asp Arrows, aliases: [Arrows of the Asp], searchWords: ["always hit on 5+"] }
