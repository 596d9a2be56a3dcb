<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutPage</name>
    <message>
        <source>about</source>
        <translation>à propos</translation>
    </message>
    <message>
        <source>Two games for a good ten minutes. They work offline, need no account and show no ads. Everything that you save stays on this device.</source>
        <translation>Deux jeux pour dix bonnes minutes. Sans connexion, sans compte et sans publicité. Tout ce que vous enregistrez reste sur cet appareil.</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>origines</translation>
    </message>
    <message>
        <source>WordMonger and Chess follow the rules of two games for the Zune HD. The code, art and text are new, and Parlor has no connection with the makers of the originals.</source>
        <translation>WordMonger et Échecs suivent les règles de deux jeux du Zune HD. Le code, les images et les textes sont nouveaux, et Parlor n’a aucun lien avec les auteurs des originaux.</translation>
    </message>
    <message>
        <source>credits</source>
        <translation>crédits</translation>
    </message>
    <message>
        <source>The words come from SCOWL, by Kevin Atkinson and its contributors, and from WordNet 3.0, by Princeton University. Parlor is built with Qt and SQLite, and set in Open Sans.</source>
        <translation>Les mots viennent de SCOWL, de Kevin Atkinson et ses contributeurs, et de WordNet 3.0, de l’université de Princeton. Parlor est construit avec Qt et SQLite, et composé en Open Sans.</translation>
    </message>
    <message>
        <source>The Spanish and French translations were written by an AI model. WordMonger’s words are always English.</source>
        <translation>Les traductions espagnole et française ont été écrites par un modèle d’IA. Les mots de WordMonger sont toujours en anglais.</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>licence</translation>
    </message>
    <message>
        <source>Parlor is free software under the MIT licence. The notices for the work of others come with it, in the file THIRD_PARTY_NOTICES.md.</source>
        <translation>Parlor est un logiciel libre sous licence MIT. Les mentions relatives au travail de tiers figurent dans le fichier THIRD_PARTY_NOTICES.md.</translation>
    </message>
</context>
<context>
    <name>Accuracies</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>your accuracy</source>
        <translation>votre précision</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>white’s accuracy</source>
        <translation>précision blancs</translation>
    </message>
    <message>
        <source>black’s accuracy</source>
        <translation>précision noirs</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>précision</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>undo</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>pivoter</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menu</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>castled</source>
        <translation>roque</translation>
    </message>
</context>
<context>
    <name>BestsCard</name>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>streak now</source>
        <translation>série en cours</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>meilleure série</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>fastest win, assisted</source>
        <translation>victoire la plus rapide, aidée</translation>
    </message>
    <message>
        <source>fastest win</source>
        <translation>victoire la plus rapide</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>board</source>
        <translation>plateau</translation>
    </message>
</context>
<context>
    <name>BoardCommentary</name>
    <message>
        <source>%1 selected, no legal move</source>
        <translation>sélection&#xa0;: %1, aucun coup légal</translation>
    </message>
    <message>
        <source>%1 selected, can go to %2</source>
        <translation>sélection&#xa0;: %1, peut aller en %2</translation>
    </message>
</context>
<context>
    <name>BoardSquare</name>
    <message>
        <source>%1, %2</source>
        <comment>a square, and what stands on it</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>legal move</source>
        <translation>coup légal</translation>
    </message>
</context>
<context>
    <name>BonusCard</name>
    <message>
        <source>bonus ×4</source>
        <translation>bonus ×4</translation>
    </message>
    <message>
        <source>bonus word ×4</source>
        <translation>mot bonus ×4</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>none in a rush</source>
        <translation>pas en sprint</translation>
    </message>
    <message>
        <source>next in %1 s</source>
        <translation>dans %1&#xa0;s</translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>mot bonus</translation>
    </message>
</context>
<context>
    <name>BookRow</name>
    <message>
        <source>%1, times played: %L2, best score: %L3</source>
        <translation>%1, fois joué&#xa0;: %L2, meilleur score&#xa0;: %L3</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>ChessCard</name>
    <message>
        <source>chess</source>
        <translation>échecs</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>computer’s move</source>
        <translation>à l’ordinateur</translation>
    </message>
    <message>
        <source>one or two players</source>
        <translation>1 ou 2 joueurs</translation>
    </message>
</context>
<context>
    <name>ChessMenu</name>
    <message>
        <source>%1 · move %L2</source>
        <translation>%1 · coup&#xa0;%L2</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>échecs</translation>
    </message>
    <message>
        <source>A saved game is damaged or from a newer version, and could not be read. It has been set aside, not deleted.</source>
        <translation>Une partie enregistrée, endommagée ou issue d’une version plus récente, est illisible. Elle a été mise de côté, pas supprimée.</translation>
    </message>
    <message>
        <source>single player</source>
        <translation>un joueur</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>deux joueurs</translation>
    </message>
    <message>
        <source>how to play</source>
        <translation>comment jouer</translation>
    </message>
    <message>
        <source>records</source>
        <translation>palmarès</translation>
    </message>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>saves</source>
        <translation>sauvegardes</translation>
    </message>
    <message>
        <source>open pgn</source>
        <translation>ouvrir un pgn</translation>
    </message>
    <message>
        <source>review</source>
        <translation>analyse</translation>
    </message>
    <message>
        <source>practice · %L1</source>
        <translation>exercices · %L1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>exercices</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>Il reste %n exercice à faire.</numerusform>
            <numerusform>Il reste %n exercices à faire.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChessOptions</name>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>thème</translation>
    </message>
    <message>
        <source>about</source>
        <translation>à propos</translation>
    </message>
</context>
<context>
    <name>Chicken</name>
    <message>
        <source>chicken</source>
        <translation>poule</translation>
    </message>
</context>
<context>
    <name>ClockDialog</name>
    <message>
        <source>clock</source>
        <translation>pendule</translation>
    </message>
    <message>
        <source>sides differ</source>
        <translation>temps inégaux</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>3 + 2 means three minutes each, and an increment of two seconds for every move.</source>
        <translation>3 + 2 veut dire trois minutes chacun, et un incrément de deux secondes par coup.</translation>
    </message>
    <message>
        <source>time</source>
        <comment>on a clock</comment>
        <translation>temps</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>incrément</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>white’s clock, %1</source>
        <translation>pendule des blancs, %1</translation>
    </message>
    <message>
        <source>black’s clock, %1</source>
        <translation>pendule des noirs, %1</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>the pawn on %1</source>
        <translation>le pion en %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <translation>le cavalier en %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <translation>le fou en %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <translation>la tour en %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <translation>la dame en %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <translation>le roi en %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un pion</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>un cavalier</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>un fou</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>une tour</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>une dame</translation>
    </message>
    <message>
        <source>material</source>
        <translation>du matériel</translation>
    </message>
    <message>
        <source>This leaves %1 hanging: %2 takes it.</source>
        <translation>Ce coup laisse %1 en prise&#xa0;: %2 s’en empare.</translation>
    </message>
    <message>
        <source>This allows %1, which forks %2 and %3.</source>
        <translation>Ce coup permet %1, une fourchette sur %2 et %3.</translation>
    </message>
    <message>
        <source>After %1, %2 is pinned to %3 and will be lost.</source>
        <translation>Après %1, le clouage sur %3 fait perdre %2.</translation>
    </message>
    <message>
        <source>This allows checkmate with %1.</source>
        <translation>Ce coup permet le mat par %1.</translation>
    </message>
    <message>
        <source>This allows mate in %L1, starting with %2.</source>
        <translation>Ce coup permet un mat en %L1, en commençant par %2.</translation>
    </message>
    <message>
        <source>This misses checkmate with %1.</source>
        <translation>Ce coup manque le mat par %1.</translation>
    </message>
    <message>
        <source>This misses mate in %L1, starting with %2.</source>
        <translation>Ce coup manque un mat en %L1, en commençant par %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins %2.</source>
        <translation>Ce coup manque %1, qui gagne %2.</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>Mieux valait %1.</translation>
    </message>
    <message>
        <source>Best was %1.</source>
        <translation>Le meilleur coup était %1.</translation>
    </message>
    <message>
        <source>%1 is an inaccuracy</source>
        <translation>%1 est une imprécision</translation>
    </message>
    <message>
        <source>%1 is a mistake</source>
        <translation>%1 est une erreur</translation>
    </message>
    <message>
        <source>%1 is a blunder</source>
        <translation>%1 est une gaffe</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprécision</numerusform>
            <numerusform>%n imprécisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n gaffe</numerusform>
            <numerusform>%n gaffes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n minute(s)</source>
        <translation>
            <numerusform>dans %n minute</numerusform>
            <numerusform>dans %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n hour(s)</source>
        <translation>
            <numerusform>dans %n heure</numerusform>
            <numerusform>dans %n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>dans %n jour</numerusform>
            <numerusform>dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>two player</source>
        <translation>deux joueurs</translation>
    </message>
    <message>
        <source>computer (%1)</source>
        <translation>ordinateur (%1)</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>taken back, %1</source>
        <translation>coup annulé, %1</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>colonne %1, ligne %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>score %L1</translation>
    </message>
    <message>
        <source>bomb · %1 s</source>
        <translation>bombe · %1&#xa0;s</translation>
    </message>
    <message>
        <source>rush · %1 s</source>
        <translation>sprint · %1&#xa0;s</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>poule</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>reste %n tuile</numerusform>
            <numerusform>reste %n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>mot bonus</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>a lock is in the way</source>
        <translation>un verrou barre le passage</translation>
    </message>
    <message>
        <source>slide from %1 to %2</source>
        <translation>glissez de %1 à %2</translation>
    </message>
    <message>
        <source>it runs from %1 to %2</source>
        <translation>il va de %1 à %2</translation>
    </message>
    <message>
        <source>With a screen reader, R reads the row, C the column and S the status.</source>
        <translation>Avec un lecteur d’écran, R lit la ligne, C la colonne et S l’état.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n second(s) left</source>
        <comment>a side</comment>
        <translation>
            <numerusform>%1&#xa0;: il reste %n seconde</numerusform>
            <numerusform>%1&#xa0;: il reste %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
</context>
<context>
    <name>ControlsGuide</name>
    <message>
        <source>tap or click</source>
        <translation>toucher ou cliquer</translation>
    </message>
    <message>
        <source>Choose a piece, and its legal moves are marked. Then choose where it goes. To change your mind, choose another piece, or the same one again.</source>
        <translation>Choisissez une pièce&#xa0;: ses coups légaux s’affichent. Choisissez ensuite sa destination. Pour changer d’avis, choisissez une autre pièce, ou de nouveau la même.</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>faire glisser</translation>
    </message>
    <message>
        <source>Or carry the piece with a finger or the mouse, and let go over its new square. If the move is not legal the board shakes, and your king flashes when check is the reason.</source>
        <translation>Ou portez la pièce du doigt ou à la souris, et lâchez-la sur sa nouvelle case. Si le coup est illégal, l’échiquier tremble, et votre roi clignote si un échec en est la cause.</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>roquer</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook, or onto it. The rook follows by itself.</source>
        <translation>Déplacez le roi de deux cases vers la tour, ou sur elle. La tour suit toute seule.</translation>
    </message>
    <message>
        <source>keyboard</source>
        <translation>clavier</translation>
    </message>
    <message>
        <source>The arrow keys move a frame over the board. Enter picks a piece up and puts it down, and Escape puts it back. Tab goes on to the buttons.</source>
        <translation>Les flèches déplacent un cadre sur l’échiquier. Entrée prend une pièce et la pose, Échap la remet en place. Tab passe aux boutons.</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>saisir un coup</translation>
    </message>
    <message>
        <source>Just start typing, or choose “type a move” in the game menu, and finish with Enter. Nf3 and g1f3 both work. O-O castles on the king’s side and O-O-O on the queen’s; e8=N promotes to a knight.</source>
        <translation>Tapez directement, ou choisissez «&#xa0;saisir un coup&#xa0;» dans le menu, puis Entrée. Nf3 et g1f3 conviennent, en lettres anglaises&#xa0;: K roi, Q dame, R tour, B fou, N cavalier. O-O est le petit roque, O-O-O le grand&#xa0;; e8=N promeut en cavalier.</translation>
    </message>
    <message>
        <source>hint and undo</source>
        <translation>indice et annulation</translation>
    </message>
    <message>
        <source>Hint draws an arrow for a good move. Undo asks first, then takes back your move and the reply. Either marks a win as assisted.</source>
        <translation>«&#xa0;Indice&#xa0;» montre un bon coup par une flèche. «&#xa0;Annuler&#xa0;» reprend, après confirmation, votre coup et la réponse. Dans les deux cas, la victoire compte comme aidée.</translation>
    </message>
    <message>
        <source>around the board</source>
        <translation>autour de l’échiquier</translation>
    </message>
    <message>
        <source>The lit shield shows whose turn it is, and torches burn while the computer thinks. Captured pieces go to the jail trays, beside the lead in pawns. Flip turns the board round.</source>
        <translation>L’écu allumé indique qui a le trait, et les torches brûlent quand l’ordinateur réfléchit. Les pièces prises vont au cachot, à côté de l’avance en pions. «&#xa0;Pivoter&#xa0;» retourne l’échiquier.</translation>
    </message>
    <message>
        <source>two players</source>
        <translation>à deux</translation>
    </message>
    <message>
        <source>Share one board. If you sit opposite each other, “face to face” in the game menu turns the far pieces towards their player.</source>
        <translation>Partagez un échiquier. Si vous êtes assis l’un en face de l’autre, «&#xa0;face à face&#xa0;», dans le menu, tourne les pièces du fond vers leur joueur.</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>quitter</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. Leave whenever you like, and resume from the menu.</source>
        <translation>Chaque coup est enregistré aussitôt. Partez quand vous voulez, et reprenez depuis le menu.</translation>
    </message>
    <message>
        <source>opponents</source>
        <translation>adversaires</translation>
    </message>
    <message>
        <source>Seven levels run from novice to master, each with its rating. “Match me” grows stronger when you win and gentler when you lose. “Engine” plays another chess program that you have installed.</source>
        <translation>Sept niveaux vont de novice à maître, chacun avec son Elo. «&#xa0;Sur mesure&#xa0;» se renforce quand vous gagnez et s’adoucit quand vous perdez. «&#xa0;Moteur&#xa0;» vous oppose à un autre programme d’échecs que vous avez installé.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>level %1 · %L2</source>
        <translation>niveau %1 · %L2</translation>
    </message>
    <message>
        <source>boom</source>
        <translation>boum</translation>
    </message>
    <message>
        <source>WordMonger daily board %1</source>
        <translation>WordMonger, grille du jour %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln jour d’affilée</numerusform>
            <numerusform>%Ln jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>daily board</source>
        <translation>grille du jour</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>retour au menu</translation>
    </message>
    <message>
        <source>today’s board</source>
        <translation>celle du jour</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>série</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>meilleure série</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>copy the result</source>
        <translation>copier le résultat</translation>
    </message>
    <message>
        <source>The result is on the clipboard. It gives no word away.</source>
        <translation>Le résultat est dans le presse-papiers. Il ne révèle aucun mot.</translation>
    </message>
    <message>
        <source>An earlier day’s try is unfinished. Starting today’s board ends it.</source>
        <translation>L’essai d’un autre jour est inachevé. Commencer celle du jour y met fin.</translation>
    </message>
    <message>
        <source>Your try is saved, just as you left it.</source>
        <translation>Votre essai est enregistré tel que vous l’avez laissé.</translation>
    </message>
    <message>
        <source>Three levels, and the same tiles and gems for everyone today. You have one try; leaving only pauses it.</source>
        <translation>Trois niveaux, avec les mêmes tuiles et gemmes pour tous aujourd’hui. Vous avez un essai&#xa0;; quitter le met seulement en pause.</translation>
    </message>
    <message>
        <source>That was today’s try. A new board comes at midnight.</source>
        <translation>C’était l’essai du jour. Une nouvelle grille arrive à minuit.</translation>
    </message>
</context>
<context>
    <name>Definition</name>
    <message>
        <source>noun</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbe</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjectif</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbe</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>pronom</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>préposition</translation>
    </message>
    <message>
        <source>conjunction</source>
        <translation>conjonction</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>déterminant</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>interjection</translation>
    </message>
    <message>
        <source>no definition for this word</source>
        <translation>pas de définition pour ce mot</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>That file is not a program.</source>
        <translation>Ce fichier n’est pas un programme.</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>moteur</translation>
    </message>
    <message>
        <source>No chess engine was found. Install one, such as Stockfish, or add any program that speaks UCI.</source>
        <translation>Aucun moteur d’échecs n’a été trouvé. Installez-en un, comme Stockfish, ou ajoutez un programme compatible UCI.</translation>
    </message>
    <message>
        <source>remove %1 from the list</source>
        <translation>retirer %1 de la liste</translation>
    </message>
    <message>
        <source>add a program…</source>
        <translation>ajouter un programme…</translation>
    </message>
    <message>
        <source>time a move</source>
        <translation>par coup</translation>
    </message>
    <message>
        <source>add a program</source>
        <translation>ajouter un programme</translation>
    </message>
</context>
<context>
    <name>EvaluationGraph</name>
    <message>
        <source>winning chances, move by move</source>
        <translation>chances de gain, coup par coup</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>replace</source>
        <translation>remplacer</translation>
    </message>
    <message>
        <source>save</source>
        <translation>enregistrer</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ouvrir</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>up one folder</source>
        <translation>dossier parent</translation>
    </message>
    <message>
        <source>files and folders</source>
        <translation>fichiers et dossiers</translation>
    </message>
    <message>
        <source>There are no .%1 files in this folder.</source>
        <translation>Aucun fichier .%1 dans ce dossier.</translation>
    </message>
    <message>
        <source>file name or path</source>
        <translation>nom ou chemin</translation>
    </message>
    <message>
        <source>That file exists. Replace it?</source>
        <translation>Ce fichier existe. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>There are no programs in this folder.</source>
        <translation>Il n’y a aucun programme dans ce dossier.</translation>
    </message>
</context>
<context>
    <name>FileRow</name>
    <message>
        <source>Line %L1: %2</source>
        <translation>Ligne %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>2 GiB</source>
        <translation>2 Gio</translation>
    </message>
    <message>
        <source>4 MiB</source>
        <translation>4 Mio</translation>
    </message>
    <message>
        <source>20,000 plies</source>
        <translation>20&#xa0;000 demi-coups</translation>
    </message>
    <message>
        <source>256 levels</source>
        <translation>256 niveaux de variantes</translation>
    </message>
    <message>
        <source>the position is impossible (%1).</source>
        <translation>la position est impossible. En anglais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not legal there.</source>
        <translation>%1 est illégal ici.</translation>
    </message>
    <message>
        <source>%1 could mean more than one move.</source>
        <translation>%1 peut désigner plusieurs coups.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>a side passes its turn, which chess does not allow.</source>
        <translation>un camp passe son tour, ce qui est interdit aux échecs.</translation>
    </message>
    <message>
        <source>Parlor does not play the variant “%1”.</source>
        <translation>Parlor ne joue pas la variante «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a tag, comment or variation is never closed.</source>
        <translation>une balise, un commentaire ou une variante reste sans fin.</translation>
    </message>
    <message>
        <source>it is past the limit of %1.</source>
        <translation>la limite de %1 est dépassée.</translation>
    </message>
    <message>
        <source>no game can be read here.</source>
        <translation>aucune partie n’est lisible ici.</translation>
    </message>
    <message>
        <source>game %L1, %2</source>
        <translation>partie %L1, %2</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>GameDialogs</name>
    <message>
        <source>theme</source>
        <translation>thème</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>son</translation>
    </message>
    <message>
        <source>change level?</source>
        <translation>changer de niveau&#xa0;?</translation>
    </message>
    <message>
        <source>The game goes on from this position.</source>
        <translation>La partie continue depuis cette position.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>changer</translation>
    </message>
    <message>
        <source>agree to a draw?</source>
        <translation>faire nulle&#xa0;?</translation>
    </message>
    <message>
        <source>offer a draw?</source>
        <translation>proposer nulle&#xa0;?</translation>
    </message>
    <message>
        <source>If you both agree, the game ends here.</source>
        <translation>Si vous êtes d’accord, la partie s’arrête ici.</translation>
    </message>
    <message>
        <source>The computer accepts after move %L1, unless it is ahead.</source>
        <translation>L’ordinateur accepte après le coup %L1, sauf s’il a l’avantage.</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>accepter</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>proposer</translation>
    </message>
    <message>
        <source>resign?</source>
        <translation>abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>The computer wins this game.</source>
        <translation>L’ordinateur gagne cette partie.</translation>
    </message>
    <message>
        <source>White gives up, and Black wins.</source>
        <translation>Les Blancs abandonnent, les Noirs gagnent.</translation>
    </message>
    <message>
        <source>Black gives up, and White wins.</source>
        <translation>Les Noirs abandonnent, les Blancs gagnent.</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonner</translation>
    </message>
    <message>
        <source>reset?</source>
        <translation>recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>This game is discarded, and a new one starts.</source>
        <translation>Cette partie est effacée, et une autre commence.</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>recommencer</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>game menu</source>
        <translation>menu de partie</translation>
    </message>
    <message>
        <source>back to game</source>
        <translation>retour au jeu</translation>
    </message>
    <message>
        <source>main menu</source>
        <translation>menu principal</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>thème</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>son</translation>
    </message>
    <message>
        <source>save</source>
        <translation>enregistrer</translation>
    </message>
    <message>
        <source>share</source>
        <translation>partager</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>saisir un coup</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>recommencer</translation>
    </message>
    <message>
        <source>offer a draw</source>
        <translation>proposer nulle</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonner</translation>
    </message>
    <message>
        <source>face to face</source>
        <translation>face à face</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>clock</source>
        <translation>pendule</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Échecs 960</translation>
    </message>
    <message>
        <source>the back row is shuffled</source>
        <translation>la première rangée est mélangée</translation>
    </message>
</context>
<context>
    <name>GameOverDialog</name>
    <message>
        <source>game over</source>
        <translation>partie terminée</translation>
    </message>
    <message>
        <source>play again</source>
        <translation>rejouer</translation>
    </message>
    <message>
        <source>again</source>
        <translation>rejouer</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>scores</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menu</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>word power</source>
        <translation>lexique</translation>
    </message>
    <message>
        <source>best word · %L1</source>
        <translation>meilleur mot · %L1</translation>
    </message>
    <message>
        <source>longest word</source>
        <translation>le plus long</translation>
    </message>
    <message>
        <source>a new high score!</source>
        <translation>nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>number %L1 in the top ten</source>
        <translation>numéro %L1 des dix meilleurs</translation>
    </message>
    <message>
        <source>well played</source>
        <translation>bien joué</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>bilan</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>chess</source>
        <translation>échecs</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Enregistrée sous «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>GamePanel</name>
    <message>
        <source>back</source>
        <translation>retour</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>diagram: %1</source>
        <translation>diagramme&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>how to play</source>
        <translation>comment jouer</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>commandes</translation>
    </message>
</context>
<context>
    <name>JailTray</name>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>ahead in material by %L1</source>
        <translation>avance matérielle de %L1</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>language</source>
        <translation>langue</translation>
    </message>
    <message>
        <source>system</source>
        <comment>the system&apos;s language</comment>
        <translation>système</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>about</source>
        <translation>à propos</translation>
    </message>
</context>
<context>
    <name>LessonBubble</name>
    <message>
        <source>swap two tiles</source>
        <translation>échangez deux tuiles</translation>
    </message>
    <message>
        <source>play a word</source>
        <translation>jouez un mot</translation>
    </message>
    <message>
        <source>a bomb! slide it</source>
        <translation>une bombe&#xa0;! glissez-la</translation>
    </message>
    <message>
        <source>defuse it</source>
        <translation>désamorcez-la</translation>
    </message>
    <message>
        <source>you are ready</source>
        <translation>à vous de jouer</translation>
    </message>
    <message>
        <source>With the cursor on the N, press Shift and the left arrow.</source>
        <translation>Le curseur sur le N, appuyez sur Maj et la flèche gauche.</translation>
    </message>
    <message>
        <source>Drag the N onto the O beside it.</source>
        <translation>Faites glisser le N sur le O voisin.</translation>
    </message>
    <message>
        <source>Press Space on the F, go right to the N, and press Enter.</source>
        <translation>Espace sur le F, allez à droite jusqu’au N, puis Entrée.</translation>
    </message>
    <message>
        <source>Drag across F, U and N, and let go.</source>
        <translation>Passez sur F, U et N, puis lâchez. Les mots sont en anglais.</translation>
    </message>
    <message>
        <source>Common words light bombs. Carry the B four cells left with Shift and the left arrow.</source>
        <translation>Les mots courants allument des bombes. Décalez le B de quatre cases avec Maj et la flèche gauche.</translation>
    </message>
    <message>
        <source>Common words light bombs. Hold the B until it lifts, then drag it to the first O.</source>
        <translation>Les mots courants allument des bombes. Maintenez le B pour le lever, puis glissez-le au premier O.</translation>
    </message>
    <message>
        <source>Any word puts out a bomb that it contains. Play BOOM.</source>
        <translation>Tout mot éteint les bombes qu’il contient. Jouez BOOM.</translation>
    </message>
    <message>
        <source>Rare words and gems pay the most. Clear the tiles to reach the next level, and never let a fuse burn down.</source>
        <translation>Mots rares et gemmes rapportent le plus. Épuisez les tuiles pour passer au niveau suivant, et gare aux mèches.</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>skip tutorial</source>
        <translation>passer le tutoriel</translation>
    </message>
</context>
<context>
    <name>LevelDialog</name>
    <message>
        <source>level %1 complete</source>
        <translation>niveau %1 terminé</translation>
    </message>
    <message>
        <source>You cleared the board: %L1 extra points.</source>
        <translation>Plateau vidé&#xa0;: %L1 points de plus.</translation>
    </message>
    <message>
        <source>The last tiles could spell nothing more.</source>
        <translation>Les dernières tuiles ne formaient plus aucun mot.</translation>
    </message>
    <message>
        <source>The rush is over.</source>
        <translation>Le sprint est fini.</translation>
    </message>
    <message>
        <source>play level %1</source>
        <translation>jouer le niveau %1</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>words</source>
        <translation>mots</translation>
    </message>
    <message>
        <source>best word · %L1</source>
        <translation>meilleur mot · %L1</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>bilan</translation>
    </message>
</context>
<context>
    <name>MiningMeter</name>
    <message numerus="yes">
        <source>%n game(s) still to look through</source>
        <translation>
            <numerusform>encore %n partie à examiner</numerusform>
            <numerusform>encore %n parties à examiner</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>MoveEntry</name>
    <message>
        <source>a move, such as Nf3</source>
        <translation>un coup (Nf3)</translation>
    </message>
    <message>
        <source>move</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>close</source>
        <translation>fermer</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
    <message>
        <source>Drag a piece, or type a move such as e4.</source>
        <translation>Déplacez une pièce, ou tapez un coup comme e4.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>your name</source>
        <translation>votre nom</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>La limite est de %L1 caractères.</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>the bonus word: four times the points</source>
        <translation>le mot bonus&#xa0;: points ×4</translation>
    </message>
    <message>
        <source>hattrick!</source>
        <translation>triplé&#xa0;!</translation>
    </message>
    <message>
        <source>third long word in a row: double</source>
        <translation>trois mots longs&#xa0;: points ×2</translation>
    </message>
    <message>
        <source>defused</source>
        <translation>désamorcée</translation>
    </message>
    <message>
        <source>“%1” put out the bomb</source>
        <translation>«&#xa0;%1&#xa0;» a éteint la bombe</translation>
    </message>
    <message>
        <source>is not in the dictionary</source>
        <translation>absent du dictionnaire anglais</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>trop court</translation>
    </message>
    <message>
        <source>a word needs three letters</source>
        <translation>il faut au moins trois lettres</translation>
    </message>
    <message>
        <source>not diagonally</source>
        <translation>pas en diagonale</translation>
    </message>
    <message>
        <source>tiles slide along a row or a column</source>
        <translation>glissez en ligne ou en colonne</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillée</translation>
    </message>
    <message>
        <source>play a locked tile in a word to remove it</source>
        <translation>jouez-la dans un mot pour l’ôter</translation>
    </message>
    <message>
        <source>start again</source>
        <translation>recommencez</translation>
    </message>
    <message>
        <source>a tile that you had chosen moved</source>
        <translation>une tuile choisie a bougé</translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>mot bonus</translation>
    </message>
    <message>
        <source>spell “%1” for four times the points</source>
        <translation>formez «&#xa0;%1&#xa0;»&#xa0;: points ×4</translation>
    </message>
    <message>
        <source>bonus lost</source>
        <translation>bonus perdu</translation>
    </message>
    <message>
        <source>the letters for “%1” are gone</source>
        <translation>plus de lettres pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>time ran out for “%1”</source>
        <translation>temps écoulé pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>bomb!</source>
        <translation>bombe&#xa0;!</translation>
    </message>
    <message>
        <source>a common word lit it: use its %1 in a word</source>
        <translation>mot trop courant&#xa0;: jouez son %1</translation>
    </message>
    <message>
        <source>time brought it: use its %1 in a word</source>
        <translation>venue avec le temps&#xa0;: jouez son %1</translation>
    </message>
    <message>
        <source>watch out!</source>
        <translation>attention&#xa0;!</translation>
    </message>
    <message>
        <source>use the bomb’s %1 in a word, quickly</source>
        <translation>vite, jouez le %1 de la bombe</translation>
    </message>
    <message>
        <source>fizzled</source>
        <translation>long feu</translation>
    </message>
    <message>
        <source>no fair word could reach that bomb</source>
        <translation>aucun mot ne pouvait l’atteindre</translation>
    </message>
    <message>
        <source>boom</source>
        <translation>boum</translation>
    </message>
    <message>
        <source>a fuse burnt down</source>
        <translation>une mèche s’est consumée</translation>
    </message>
    <message>
        <source>rush!</source>
        <translation>sprint&#xa0;!</translation>
    </message>
    <message>
        <source>30 seconds to play what is left</source>
        <translation>30 secondes pour jouer le reste</translation>
    </message>
    <message>
        <source>a three-letter word froze that %1</source>
        <translation>un mot de trois lettres a figé ce %1</translation>
    </message>
    <message>
        <source>three wrong guesses froze that %1</source>
        <translation>trois erreurs ont figé ce %1</translation>
    </message>
    <message>
        <source>rocket!</source>
        <translation>fusée&#xa0;!</translation>
    </message>
    <message>
        <source>too many slides: two tiles changed places</source>
        <translation>trop de glissés&#xa0;: deux tuiles permutent</translation>
    </message>
    <message>
        <source>chicken!</source>
        <translation>une poule&#xa0;!</translation>
    </message>
    <message>
        <source>hit her with a tile before she lays</source>
        <translation>heurtez-la avant qu’elle ne ponde</translation>
    </message>
    <message>
        <source>shoo!</source>
        <translation>ouste&#xa0;!</translation>
    </message>
    <message>
        <source>your tile scared the chicken off</source>
        <translation>votre tuile a fait fuir la poule</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>fêlée</translation>
    </message>
    <message>
        <source>an egg hit that %1: a slide would break it</source>
        <translation>un œuf sur ce %1&#xa0;: ne le glissez pas</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>brisée</translation>
    </message>
    <message>
        <source>the cracked %1 could not bear a slide</source>
        <translation>le %1 fêlé n’a pas tenu</translation>
    </message>
    <message>
        <source>a second egg finished the %1</source>
        <translation>un second œuf a achevé le %1</translation>
    </message>
    <message>
        <source>no hint</source>
        <translation>pas d’indice</translation>
    </message>
    <message>
        <source>no good word is within one slide</source>
        <translation>aucun bon mot en un seul geste</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Choose a PGN file, drop one on this window, or paste a game (PGN) or a position (FEN). You can step through it, and play on from any move.</source>
        <translation>Choisissez un fichier PGN, déposez-le sur cette fenêtre, ou collez une partie (PGN) ou une position (FEN). Vous pourrez la parcourir et la reprendre à n’importe quel coup.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>You do not have permission to read this file.</source>
        <translation>Vous n’avez pas le droit de lire ce fichier.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a game or a position first.</source>
        <translation>Le presse-papiers ne contient pas de texte. Copiez d’abord une partie ou une position.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) so far</source>
        <translation>
            <numerusform>%Ln partie pour l’instant</numerusform>
            <numerusform>%Ln parties pour l’instant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln illisible</numerusform>
            <numerusform>%Ln illisibles</numerusform>
        </translation>
    </message>
    <message>
        <source>open pgn</source>
        <translation>ouvrir un pgn</translation>
    </message>
    <message>
        <source>choose a file</source>
        <translation>choisir un fichier</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>coller</translation>
    </message>
    <message>
        <source>games</source>
        <translation>parties</translation>
    </message>
</context>
<context>
    <name>OpeningFamilies</name>
    <message>
        <source>Alekhine Defence</source>
        <translation>Défense Alekhine</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Gambit Benko</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Défense Benoni</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Ouverture Bird</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Début du fou</translation>
    </message>
    <message>
        <source>Bogo-Indian Defence</source>
        <translation>Défense bogo-indienne</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambit de Budapest</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Défense Caro-Kann</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Ouverture catalane</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Partie du centre</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Système Colle</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Défense hollandaise</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Ouverture anglaise</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Quatre cavaliers</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Défense française</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Défense Grünfeld</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Défense indienne</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Partie italienne</translation>
    </message>
    <message>
        <source>King&apos;s Fianchetto Opening</source>
        <translation>Fianchetto du roi</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambit du roi</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Attaque est-indienne</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Défense est-indienne</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Début du pion roi</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Système de Londres</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Défense moderne</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Nimzo-indienne</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Début Larsen</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Défense Nimzowitsch</translation>
    </message>
    <message>
        <source>Old Indian Defence</source>
        <translation>Vieille indienne</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Début ouvert</translation>
    </message>
    <message>
        <source>Petrov Defence</source>
        <translation>Défense russe</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Défense Philidor</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Défense Pirc</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Ouverture polonaise</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Début Ponziani</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambit dame</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambit dame accepté</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambit dame refusé</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Ouest-indienne</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Début du pion dame</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Partie espagnole</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Début Réti</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Défense scandinave</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Partie écossaise</translation>
    </message>
    <message>
        <source>Semi-Slav Defence</source>
        <translation>Défense semi-slave</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Défense sicilienne</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Défense slave</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Trois cavaliers</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Attaque Torre</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Attaque Trompowsky</translation>
    </message>
    <message>
        <source>Veresov Attack</source>
        <translation>Attaque Veressov</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Partie viennoise</translation>
    </message>
</context>
<context>
    <name>OpeningName</name>
    <message>
        <source>Chess960</source>
        <translation>Échecs 960</translation>
    </message>
</context>
<context>
    <name>OpponentPicker</name>
    <message>
        <source>%1, at %2 a move</source>
        <comment>an engine and a time</comment>
        <translation>%1, à %2 par coup</translation>
    </message>
    <message>
        <source>rated about %1</source>
        <translation>Elo d’environ %1</translation>
    </message>
</context>
<context>
    <name>OptionDialog</name>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>display</source>
        <translation>affichage</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>plein écran</translation>
    </message>
    <message>
        <source>reduced motion</source>
        <translation>moins d’animations</translation>
    </message>
</context>
<context>
    <name>PageHeader</name>
    <message>
        <source>back</source>
        <translation>retour</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>previous page</source>
        <translation>page précédente</translation>
    </message>
    <message>
        <source>page %L1 of %L2</source>
        <translation>page %L1 sur %L2</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>next page</source>
        <translation>page suivante</translation>
    </message>
</context>
<context>
    <name>PauseDialog</name>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>Your run is saved. You can leave and carry on later.</source>
        <translation>Votre partie est enregistrée. Vous pouvez partir et continuer plus tard.</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menu</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
</context>
<context>
    <name>PlayBoard</name>
    <message>
        <source>board</source>
        <translation>échiquier</translation>
    </message>
</context>
<context>
    <name>PlayOnDialog</name>
    <message>
        <source>play on from here</source>
        <translation>jouer à partir d’ici</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>single player</source>
        <translation>un joueur</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>deux joueurs</translation>
    </message>
    <message>
        <source>This replaces your game in progress.</source>
        <translation>Cela remplace votre partie en cours.</translation>
    </message>
</context>
<context>
    <name>PlayTime</name>
    <message>
        <source>time played, %1</source>
        <translation>temps de jeu, %1</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>draw</source>
        <translation>partie nulle</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>réflexion…</translation>
    </message>
    <message>
        <source>computer wins</source>
        <translation>l’ordinateur gagne</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>vous gagnez</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>à vous</translation>
    </message>
</context>
<context>
    <name>PowerChart</name>
    <message>
        <source>word power</source>
        <translation>lexique</translation>
    </message>
    <message>
        <source>Word power went from %1 on %2 to %3 on %4.</source>
        <translation>Le lexique est passé de %1 le %2 à %3 le %4.</translation>
    </message>
    <message>
        <source>Finish a level to start this chart.</source>
        <translation>Terminez un niveau pour commencer ce graphique.</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>word power</source>
        <translation>lexique</translation>
    </message>
    <message>
        <source>speed power</source>
        <translation>vitesse</translation>
    </message>
    <message>
        <source>hattrick</source>
        <translation>triplé</translation>
    </message>
    <message>
        <source>hattrick, %1 of 3</source>
        <translation>triplé, %1 sur 3</translation>
    </message>
    <message>
        <source>best %1 %L2</source>
        <translation>top %1 %L2</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>practice</source>
        <translation>exercices</translation>
    </message>
</context>
<context>
    <name>PracticeSummary</name>
    <message>
        <source>Your finished games are being searched for mistakes to learn from.</source>
        <translation>Parlor cherche dans vos parties terminées des erreurs instructives.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles. Finish a game against the computer, or review any game, and come back.</source>
        <translation>Vos erreurs deviennent des exercices. Terminez une partie contre l’ordinateur, ou analysez-en une, puis revenez.</translation>
    </message>
    <message>
        <source>Right at the first try: %L1 of %L2.</source>
        <translation>Du premier coup&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>Il reste %n exercice à faire.</numerusform>
            <numerusform>Il reste %n exercices à faire.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered every puzzle. Play a game to find more.</source>
        <translation>Vous maîtrisez tous les exercices. Jouez une partie pour en trouver d’autres.</translation>
    </message>
    <message>
        <source>The next puzzle is due %1. Play a game to find more.</source>
        <translation>Le prochain exercice revient %1. Jouez une partie pour en trouver d’autres.</translation>
    </message>
    <message>
        <source>looking for puzzles…</source>
        <translation>recherche d’exercices…</translation>
    </message>
    <message>
        <source>no puzzles yet</source>
        <translation>pas encore d’exercice</translation>
    </message>
    <message>
        <source>round finished</source>
        <translation>série terminée</translation>
    </message>
    <message>
        <source>all done for now</source>
        <translation>tout est fait pour l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) cannot be read.</source>
        <translation>
            <numerusform>%n exercice est illisible.</numerusform>
            <numerusform>%n exercices sont illisibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>practise %L1</source>
        <translation>en réviser %L1</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>try again</source>
        <translation>réessayer</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>solution</translation>
    </message>
    <message>
        <source>show the answer</source>
        <translation>voir la solution</translation>
    </message>
    <message>
        <source>skip this</source>
        <translation>passer</translation>
    </message>
    <message>
        <source>next puzzle</source>
        <translation>exercice suivant</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>terminer</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>saisir un coup</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>checking %1…</source>
        <translation>vérification de %1…</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>non, pas %1</translation>
    </message>
    <message>
        <source>yes, %1</source>
        <translation>oui, %1</translation>
    </message>
    <message>
        <source>the answer is %1</source>
        <translation>la solution est %1</translation>
    </message>
    <message>
        <source>find a better move for white</source>
        <translation>trouvez mieux pour les blancs</translation>
    </message>
    <message>
        <source>find a better move for black</source>
        <translation>trouvez mieux pour les noirs</translation>
    </message>
    <message>
        <source>It is about as good as %1.</source>
        <translation>Ce coup vaut à peu près %1.</translation>
    </message>
    <message>
        <source>You had played %1.</source>
        <translation>Vous aviez joué %1.</translation>
    </message>
    <message>
        <source>In your game you played %1, shown by the thin arrow.</source>
        <translation>Dans votre partie, vous avez joué %1, que montre la flèche fine.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Regardez %1.</translation>
    </message>
    <message>
        <source>That is what you played in the game.</source>
        <translation>C’est le coup de votre partie.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Il y a mieux.</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>mastered: it will not come back</source>
        <translation>maîtrisé&#xa0;: il ne reviendra plus</translation>
    </message>
    <message>
        <source>%L1 of %L2 towards mastery</source>
        <translation>%L1 sur %L2 pour le maîtriser</translation>
    </message>
    <message>
        <source>comes back %1</source>
        <translation>revient %1</translation>
    </message>
</context>
<context>
    <name>PuzzleSide</name>
    <message>
        <source>you have white</source>
        <translation>vous avez les blancs</translation>
    </message>
    <message>
        <source>you have black</source>
        <translation>vous avez les noirs</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>%L1 of %L2</source>
        <comment>a puzzle&apos;s place in the round</comment>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>RatingSheet</name>
    <message>
        <source>give or take %1</source>
        <translation>à %1 près</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>rated games</source>
        <translation>parties classées</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Finish a game against the computer to get a rating.</source>
        <translation>Terminez une partie contre l’ordinateur pour obtenir un Elo.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n game(s), your rating went from %1 to %2. Its lowest was %3, and its highest %4.</source>
        <translation>
            <numerusform>En %n partie, votre Elo est passé de %1 à %2. Son minimum est %3 et son maximum %4.</numerusform>
            <numerusform>En %n parties, votre Elo est passé de %1 à %2. Son minimum est %3 et son maximum %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>An estimate from your games against the levels and “match me”, which plays at this rating. Assisted wins and draws, and other engines, do not count.</source>
        <translation>Une estimation d’après vos parties contre les niveaux et «&#xa0;sur mesure&#xa0;», qui joue à cet Elo. Les victoires et nulles aidées et les autres moteurs ne comptent pas.</translation>
    </message>
</context>
<context>
    <name>RecapBoard</name>
    <message>
        <source>“%1” starts in column %2, row %3</source>
        <translation>«&#xa0;%1&#xa0;» commence colonne %2, ligne %3</translation>
    </message>
    <message>
        <source>after a slide from column %1, row %2 to column %3, row %4</source>
        <translation>après un glissé de la colonne %1, ligne %2 à la colonne %3, ligne %4</translation>
    </message>
</context>
<context>
    <name>RecapPage</name>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>bilan</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>regarder</translation>
    </message>
    <message>
        <source>save the replay</source>
        <translation>enregistrer la partie</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manqués</translation>
    </message>
    <message>
        <source>played</source>
        <translation>joués</translation>
    </message>
    <message>
        <source>Looking through every board…</source>
        <translation>Examen de chaque plateau…</translation>
    </message>
    <message>
        <source>You missed nothing.</source>
        <translation>Vous n’avez rien manqué.</translation>
    </message>
    <message>
        <source>No word was played. See “missed” for what was there.</source>
        <translation>Aucun mot n’a été joué. Voyez dans «&#xa0;manqués&#xa0;» ceux qui étaient là.</translation>
    </message>
</context>
<context>
    <name>RecapRow</name>
    <message>
        <source>%1, score %L2</source>
        <translation>%1, score %L2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
</context>
<context>
    <name>RecentPage</name>
    <message>
        <source>recent games</source>
        <translation>parties récentes</translation>
    </message>
    <message>
        <source>no games yet</source>
        <translation>pas encore de partie</translation>
    </message>
    <message>
        <source>Finish a game, and it waits here to be reviewed. To review a game from elsewhere, choose open pgn.</source>
        <translation>Terminez une partie&#xa0;: elle attendra ici son analyse. Pour une partie venue d’ailleurs, choisissez «&#xa0;ouvrir un pgn&#xa0;».</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>draw</source>
        <translation>partie nulle</translation>
    </message>
    <message>
        <source>you won</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>you lost</source>
        <translation>défaite</translation>
    </message>
</context>
<context>
    <name>RecentWords</name>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Drag across three or more tiles to play a word. Drag a tile onto its neighbour to swap them, or hold it to slide it further. Rare words pay the most.</source>
        <translation>Passez sur trois tuiles ou plus pour jouer un mot anglais. Tirez une tuile sur sa voisine pour les échanger, ou maintenez-la pour aller plus loin. Les mots rares rapportent le plus.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>records</source>
        <translation>palmarès</translation>
    </message>
    <message>
        <source>career</source>
        <translation>carrière</translation>
    </message>
    <message>
        <source>results</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>bests</source>
        <translation>records</translation>
    </message>
    <message>
        <source>No games yet. Finish a single player game to start your record, and win it for your first trophy.</source>
        <translation>Aucune partie pour l’instant. Terminez-en une contre l’ordinateur pour ouvrir votre palmarès, et gagnez-la pour un premier trophée.</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagnées</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdues</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nulles</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be read: kept, but not counted.</source>
        <translation>
            <numerusform>%n résultat illisible&#xa0;: conservé, mais non compté.</numerusform>
            <numerusform>%n résultats illisibles&#xa0;: conservés, mais non comptés.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single player game from the starting position counts once, at the lowest level it was played at. A hint or an undo makes a win assisted.</source>
        <translation>Une partie contre l’ordinateur depuis la position initiale compte une fois, au plus bas niveau joué. Après un indice ou une annulation, la victoire est dite aidée.</translation>
    </message>
    <message>
        <source>all levels</source>
        <translation>tous niveaux</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Elo</translation>
    </message>
</context>
<context>
    <name>RelaxedBar</name>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>end level</source>
        <translation>finir le niveau</translation>
    </message>
    <message>
        <source>possible with 20 tiles or fewer</source>
        <translation>possible avec 20 tuiles ou moins</translation>
    </message>
</context>
<context>
    <name>ReplayActions</name>
    <message>
        <source>save the replay</source>
        <translation>enregistrer la partie</translation>
    </message>
    <message>
        <source>The replay is saved.</source>
        <translation>La rediffusion est enregistrée.</translation>
    </message>
    <message>
        <source>The replay could not be saved: %1</source>
        <translation>Impossible d’enregistrer la rediffusion&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCard</name>
    <message>
        <source>classic</source>
        <translation>classique</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>du jour</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>détente</translation>
    </message>
    <message>
        <source>%1 · score checked</source>
        <translation>%1 · score vérifié</translation>
    </message>
    <message>
        <source>%1 · last run</source>
        <translation>%1 · dernière partie</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>regarder</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>bilan</translation>
    </message>
    <message>
        <source>save</source>
        <translation>enregistrer</translation>
    </message>
</context>
<context>
    <name>ReplayStatus</name>
    <message>
        <source>Checking every move…</source>
        <translation>Vérification de chaque coup…</translation>
    </message>
    <message>
        <source>This file does not exist, or you may not read it.</source>
        <translation>Ce fichier n’existe pas, ou vous n’avez pas le droit de le lire.</translation>
    </message>
    <message>
        <source>The beginning of this run was not recorded, so it cannot be shown again. Your next run will be.</source>
        <translation>Le début de cette partie n’a pas été enregistré&#xa0;: impossible de la revoir. La prochaine le sera.</translation>
    </message>
    <message>
        <source>This file is not a replay, or it has been cut short or altered.</source>
        <translation>Ce fichier n’est pas une rediffusion, ou il a été tronqué ou modifié.</translation>
    </message>
    <message>
        <source>This file is too large to be a replay.</source>
        <translation>Ce fichier est trop volumineux pour être une rediffusion.</translation>
    </message>
    <message>
        <source>This run was played under another version of the rules, so it cannot be shown again here.</source>
        <translation>Cette partie a été jouée avec une autre version des règles&#xa0;: impossible de la revoir ici.</translation>
    </message>
    <message>
        <source>This run was played with another word list, so it cannot be shown again here.</source>
        <translation>Cette partie a été jouée avec une autre liste de mots&#xa0;: impossible de la revoir ici.</translation>
    </message>
    <message>
        <source>This replay has been altered: its moves do not give the result that it claims.</source>
        <translation>Cette rediffusion a été modifiée&#xa0;: ses coups ne donnent pas le résultat annoncé.</translation>
    </message>
</context>
<context>
    <name>ReplaysPage</name>
    <message>
        <source>replays</source>
        <translation>rediffusions</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>ouvrir un fichier</translation>
    </message>
    <message>
        <source>Finish a run, and you can watch it again here. Or open a replay that someone sent you, to check its score and see how they played.</source>
        <translation>Terminez une partie pour la revoir ici. Ou ouvrez une rediffusion qu’on vous a envoyée, pour vérifier son score et voir comment elle a été jouée.</translation>
    </message>
    <message>
        <source>choose a file</source>
        <translation>choisir un fichier</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>draw</source>
        <translation>partie nulle</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>vous gagnez</translation>
    </message>
    <message>
        <source>the computer wins</source>
        <translation>l’ordinateur gagne</translation>
    </message>
    <message>
        <source>play again</source>
        <translation>rejouer</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menu</translation>
    </message>
    <message>
        <source>board</source>
        <translation>échiquier</translation>
    </message>
    <message>
        <source>look at the board</source>
        <translation>voir l’échiquier</translation>
    </message>
    <message>
        <source>share</source>
        <translation>partager</translation>
    </message>
    <message>
        <source>review the game</source>
        <translation>analyser la partie</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>won</source>
        <translation>gagn.</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perd.</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nulles</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>pas encore joué</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <comment>two counts</comment>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted win(s)</source>
        <translation>
            <numerusform>%n victoire aidée</numerusform>
            <numerusform>%n victoires aidées</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%1: won %L2, lost %L3, drawn %L4</source>
        <translation>%1&#xa0;: gagnées %L2, perdues %L3, nulles %L4</translation>
    </message>
</context>
<context>
    <name>ResumeDialog</name>
    <message>
        <source>game in progress</source>
        <translation>partie en cours</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nouvelle</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>A new game replaces this one.</source>
        <translation>Une nouvelle partie remplace celle-ci.</translation>
    </message>
</context>
<context>
    <name>ReviewButtons</name>
    <message>
        <source>previous mistake</source>
        <translation>erreur précédente</translation>
    </message>
    <message>
        <source>previous move</source>
        <translation>coup précédent</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>pivoter</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>coup suivant</translation>
    </message>
    <message>
        <source>next mistake</source>
        <translation>erreur suivante</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>nothing to practise</source>
        <translation>rien à réviser</translation>
    </message>
    <message>
        <source>practise mistakes</source>
        <translation>réviser les erreurs</translation>
    </message>
    <message numerus="yes">
        <source>practise %n mistake(s)</source>
        <translation>
            <numerusform>réviser %n erreur</numerusform>
            <numerusform>réviser %n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>practise</source>
        <translation>réviser</translation>
    </message>
    <message>
        <source>practise %L1</source>
        <translation>en réviser %L1</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exporter en pgn</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their mistakes</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no mistakes</source>
        <translation>aucune erreur</translation>
    </message>
    <message>
        <source>Every move is being checked. You can step through the game meanwhile.</source>
        <translation>Chaque coup est vérifié. En attendant, vous pouvez parcourir la partie.</translation>
    </message>
    <message>
        <source>Little is lost by this move.</source>
        <translation>Ce coup ne perd presque rien.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Aucun meilleur coup n’a été trouvé.</translation>
    </message>
    <message>
        <source>reviewing…</source>
        <translation>analyse en cours…</translation>
    </message>
    <message>
        <source>the game in brief</source>
        <translation>la partie en bref</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>evaluation %1</source>
        <translation>évaluation %1</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>review</source>
        <translation>analyse</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>L’analyse est prête.</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exporter en pgn</translation>
    </message>
    <message>
        <source>With marks, comments and better lines.</source>
        <translation>Avec signes, commentaires en anglais et meilleures variantes.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>pivoter</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exporter en pgn</translation>
    </message>
</context>
<context>
    <name>RuleBombs</name>
    <message>
        <source>bombs</source>
        <translation>bombes</translation>
    </message>
    <message>
        <source>A bomb burns for 30 seconds. If it goes off, your run is over. Play its letter in any word to put it out.</source>
        <translation>Une bombe brûle 30 secondes. Si elle explose, la partie est finie. Jouez sa lettre dans un mot pour l’éteindre.</translation>
    </message>
    <message>
        <source>Very common words attract bombs, and later levels bring more.</source>
        <translation>Les mots très courants attirent les bombes, et les niveaux élevés en apportent plus.</translation>
    </message>
</context>
<context>
    <name>RuleBonus</name>
    <message>
        <source>bonus word and hattrick</source>
        <translation>mot bonus et triplé</translation>
    </message>
    <message>
        <source>Now and then a bonus word is offered. Its letters are on the board: line them up in time for four times the points.</source>
        <translation>Un mot bonus est parfois proposé. Ses lettres sont sur le plateau&#xa0;: alignez-les à temps pour quadrupler les points.</translation>
    </message>
    <message>
        <source>Three words in a row of five letters or more make a hattrick. The third pays double.</source>
        <translation>Trois mots de suite d’au moins cinq lettres font un triplé. Le troisième compte double.</translation>
    </message>
    <message>
        <source>bonus word ×4</source>
        <translation>mot bonus ×4</translation>
    </message>
    <message>
        <source>hattrick ×2</source>
        <translation>triplé ×2</translation>
    </message>
</context>
<context>
    <name>RuleChicken</name>
    <message>
        <source>the chicken</source>
        <translation>la poule</translation>
    </message>
    <message>
        <source>She may lay an egg that cracks a tile. Scare her off with a slide through her cell, or a word below her.</source>
        <translation>Son œuf peut fêler une tuile. Chassez-la en glissant une tuile par sa case, ou avec un mot sous elle.</translation>
    </message>
    <message>
        <source>A cracked tile still plays in a word. A slide or a second egg breaks it, for no points.</source>
        <translation>Une tuile fêlée reste jouable. Un glissé ou un second œuf la brise, sans points.</translation>
    </message>
</context>
<context>
    <name>RuleGestures</name>
    <message>
        <source>gestures</source>
        <translation>gestes</translation>
    </message>
    <message>
        <source>Swipe across a word to play it, or tap its tiles and the last one again.</source>
        <translation>Balayez un mot pour le jouer, ou touchez ses tuiles, la dernière deux fois.</translation>
    </message>
    <message>
        <source>Drag a tile onto its neighbour to swap the two.</source>
        <translation>Tirez une tuile sur sa voisine pour les échanger.</translation>
    </message>
    <message>
        <source>Hold a tile until it lifts, then slide it along its row or column. The right mouse button lifts it at once.</source>
        <translation>Maintenez une tuile pour la lever, puis glissez-la sur sa ligne ou sa colonne. Le clic droit la lève aussitôt.</translation>
    </message>
</context>
<context>
    <name>RuleKeyboard</name>
    <message>
        <source>keyboard</source>
        <translation>clavier</translation>
    </message>
    <message>
        <source>The arrows move the cursor. Space starts a word, the arrows stretch it, and Enter plays it.</source>
        <translation>Les flèches déplacent le curseur. Espace commence un mot, les flèches l’allongent, Entrée le joue.</translation>
    </message>
    <message>
        <source>Shift and an arrow slide the tile under the cursor. Escape drops the word, or pauses.</source>
        <translation>Maj et une flèche font glisser la tuile du curseur. Échap lâche le mot, ou met en pause.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Maj</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>With a screen reader, R reads the row, C the column and S the status.</source>
        <translation>Avec un lecteur d’écran, R lit la ligne, C la colonne et S l’état.</translation>
    </message>
</context>
<context>
    <name>RuleLevels</name>
    <message>
        <source>levels and rush</source>
        <translation>niveaux et sprint</translation>
    </message>
    <message>
        <source>New tiles drop in until the level runs out of them. Clear every tile for 1,000 extra points.</source>
        <translation>Des tuiles tombent jusqu’à épuisement du niveau. Videz le plateau pour 1&#xa0;000 points de plus.</translation>
    </message>
    <message>
        <source>When few words are left, rush begins: 30 seconds to play what you can. Then comes the next level.</source>
        <translation>Quand il reste peu de mots, c’est le sprint&#xa0;: 30 secondes pour jouer un maximum. Puis vient le niveau suivant.</translation>
    </message>
    <message>
        <source>rush 0:30</source>
        <translation>sprint 0:30</translation>
    </message>
</context>
<context>
    <name>RuleLocks</name>
    <message>
        <source>locks</source>
        <translation>verrous</translation>
    </message>
    <message>
        <source>A three-letter word may freeze a tile, and so does a string of wrong guesses.</source>
        <translation>Un mot de trois lettres peut figer une tuile, tout comme une série d’erreurs.</translation>
    </message>
    <message>
        <source>You cannot move a locked tile or slide another past it, but you can play it in a word. Rush opens every lock.</source>
        <translation>Une tuile verrouillée ne bouge pas et barre le passage, mais reste jouable dans un mot. Le sprint ouvre tous les verrous.</translation>
    </message>
</context>
<context>
    <name>RuleRocket</name>
    <message>
        <source>the rocket</source>
        <translation>la fusée</translation>
    </message>
    <message>
        <source>The archer counts your swaps and slides. After seven, each one may set off a rocket.</source>
        <translation>L’archer compte vos échanges et vos glissés. Après sept, chacun peut lancer une fusée.</translation>
    </message>
    <message>
        <source>It makes two tiles change places, and then the count starts again.</source>
        <translation>Elle permute deux tuiles, puis le compte repart de zéro.</translation>
    </message>
</context>
<context>
    <name>RuleScore</name>
    <message>
        <source>score and gems</source>
        <translation>score et gemmes</translation>
    </message>
    <message>
        <source>Add up the letters. A gem multiplies the letter on its cell, and stays put when tiles move.</source>
        <translation>Additionnez les lettres. Une gemme multiplie la lettre de sa case, et ne suit pas les tuiles.</translation>
    </message>
    <message>
        <source>Then multiply by the word&apos;s quality, from 1 to 5. The rarer the word, the more it pays.</source>
        <translation>Multipliez ensuite par la qualité du mot, de 1 à 5. Plus il est rare, plus il rapporte.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>words</source>
        <translation>mots</translation>
    </message>
    <message>
        <source>Find a word of three to seven letters in a row or a column. It can read in either direction.</source>
        <translation>Trouvez un mot anglais de trois à sept lettres en ligne ou en colonne, dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>Play it, and its tiles leave while those above fall. Nothing in line? Move tiles to make a word.</source>
        <translation>Jouez-le&#xa0;: ses tuiles partent, celles du dessus tombent. Rien en vue&#xa0;? Déplacez des tuiles.</translation>
    </message>
</context>
<context>
    <name>RulesGuide</name>
    <message>
        <source>the aim</source>
        <translation>le but</translation>
    </message>
    <message>
        <source>Trap the other king. White starts, then you take turns to move one piece. Land on an enemy piece to capture it. In these pictures, dots show where the chosen piece may go, and frames what it may take.</source>
        <translation>Piégez le roi adverse. Les Blancs commencent, puis chacun déplace une pièce à son tour. Posez-la sur une pièce adverse pour la prendre. Sur ces images, les points montrent où peut aller la pièce choisie, et les cadres ce qu’elle peut prendre.</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>One square in any direction, but never onto a square that the enemy attacks.</source>
        <translation>Une case dans n’importe quelle direction, mais jamais sur une case attaquée par l’adversaire.</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>Any distance along a rank, a file or a diagonal, until something is in her way. She is worth about nine pawns.</source>
        <translation>Aussi loin qu’elle veut sur une rangée, une colonne ou une diagonale, jusqu’au premier obstacle. Elle vaut environ neuf pions.</translation>
    </message>
    <message>
        <source>the rook</source>
        <translation>la tour</translation>
    </message>
    <message>
        <source>Any distance along a rank or a file, until something is in its way. It is worth about five pawns.</source>
        <translation>Aussi loin qu’elle veut sur une rangée ou une colonne, jusqu’au premier obstacle. Elle vaut environ cinq pions.</translation>
    </message>
    <message>
        <source>the bishop</source>
        <translation>le fou</translation>
    </message>
    <message>
        <source>Any distance along a diagonal, until something is in its way, so it keeps to one colour all game. It is worth about three pawns.</source>
        <translation>Aussi loin qu’il veut en diagonale, jusqu’au premier obstacle&#xa0;: il reste donc sur la même couleur. Il vaut environ trois pions.</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>le cavalier</translation>
    </message>
    <message>
        <source>Two squares in a straight line, then one to the side. It jumps over whatever stands between. It is worth about three pawns.</source>
        <translation>Deux cases en ligne droite, puis une de côté. Il saute par-dessus les autres pièces. Il vaut environ trois pions.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <translation>le pion</translation>
    </message>
    <message>
        <source>One square straight ahead, or two on its first move, if the way is clear. It captures differently: one square diagonally forward. It never goes back.</source>
        <translation>Une case tout droit, ou deux à son premier coup, si la voie est libre. Il prend autrement&#xa0;: d’une case en diagonale vers l’avant. Il ne recule jamais.</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>A king under attack is in check, and must get out at once: step aside, block the attack, or capture the attacker. No move may leave your own king in check.</source>
        <translation>Un roi attaqué est en échec et doit en sortir aussitôt&#xa0;: fuir, interposer une pièce ou prendre l’attaquant. Aucun coup ne peut laisser votre propre roi en échec.</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>Check with no way out wins the game. Here the rook attacks the king, and his own pawns shut him in.</source>
        <translation>Un échec sans issue gagne la partie. Ici, la tour attaque le roi, enfermé par ses propres pions.</translation>
    </message>
    <message>
        <source>promotion</source>
        <translation>la promotion</translation>
    </message>
    <message>
        <source>A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Move it on the board and it becomes a queen. For another piece, type the move: e8=N makes a knight.</source>
        <translation>Un pion qui atteint la dernière rangée devient dame, tour, fou ou cavalier. Déplacé sur l’échiquier, il devient dame. Pour une autre pièce, tapez le coup&#xa0;: e8=N donne un cavalier.</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>le roque</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, and the rook hops to his other side. Neither may have moved before, and the squares between them must be empty. The king may not be in check, cross an attacked square or land on one.</source>
        <translation>Le roi va de deux cases vers une tour, qui saute de l’autre côté. Aucun des deux ne doit avoir bougé, et les cases entre eux doivent être vides. Le roi ne doit ni être en échec, ni traverser une case attaquée, ni s’y arrêter.</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>la prise en passant</translation>
    </message>
    <message>
        <source>When an enemy pawn goes two squares and lands beside yours, you may capture it as if it had gone only one. The chance lasts for that move alone.</source>
        <translation>Quand un pion adverse avance de deux cases et arrive à côté du vôtre, vous pouvez le prendre comme s’il n’avait avancé que d’une. Ce n’est permis qu’à ce coup-là.</translation>
    </message>
    <message>
        <source>draw by stalemate</source>
        <translation>nulle par pat</translation>
    </message>
    <message>
        <source>If the side to move is not in check and has no legal move, nobody wins. Here it is Black’s turn, and every square beside the king is attacked.</source>
        <translation>Si le camp au trait n’est pas en échec et n’a aucun coup légal, personne ne gagne. Ici, les Noirs ont le trait, et toutes les cases voisines du roi sont attaquées.</translation>
    </message>
    <message>
        <source>draw by too few pieces</source>
        <translation>nulle faute de matériel</translation>
    </message>
    <message>
        <source>The game is drawn when nobody could ever mate: with bare kings, with just one knight, or with only bishops that all stand on one colour.</source>
        <translation>La partie est nulle quand personne ne peut plus mater&#xa0;: rois seuls, un unique cavalier, ou seulement des fous tous sur la même couleur.</translation>
    </message>
    <message>
        <source>draw by repetition</source>
        <translation>nulle par répétition</translation>
    </message>
    <message>
        <source>The third time that a position comes up, with the same side to move and the same moves possible, the game is drawn. Endless checks, like this queen’s, can save a lost game.</source>
        <translation>À la troisième apparition d’une position, avec le même trait et les mêmes coups possibles, la partie est nulle. Un échec perpétuel, comme celui de cette dame, peut sauver une partie perdue.</translation>
    </message>
    <message>
        <source>draw by fifty moves</source>
        <translation>règle des 50 coups</translation>
    </message>
    <message>
        <source>When each side has made fifty moves in a row with no capture and no pawn move, the game is drawn, unless the last of them is checkmate.</source>
        <translation>Quand chaque camp a joué cinquante coups de suite sans prise ni coup de pion, la partie est nulle, sauf si le dernier donne mat.</translation>
    </message>
    <message>
        <source>agreeing and resigning</source>
        <translation>accord et abandon</translation>
    </message>
    <message>
        <source>The players may agree to a draw, and either may resign, which loses the game. Both are in the game menu.</source>
        <translation>Les joueurs peuvent convenir de la nulle, et chacun peut abandonner, ce qui perd la partie. Les deux sont dans le menu de partie.</translation>
    </message>
    <message>
        <source>clocks</source>
        <translation>pendules</translation>
    </message>
    <message>
        <source>With clocks, your time runs on your turn, and each move may add an increment. Run out and you lose, unless the other side could never mate: that is a draw. Clocks start with the first move, and stop while a menu is open or you are away.</source>
        <translation>Avec les pendules, votre temps s’écoule à votre tour, et chaque coup peut ajouter un incrément. S’il est épuisé, vous perdez, sauf si l’autre camp ne peut pas mater&#xa0;: la partie est alors nulle. Les pendules partent au premier coup, et s’arrêtent quand un menu est ouvert ou que vous vous absentez.</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Échecs 960</translation>
    </message>
    <message>
        <source>The back row is shuffled, the same way for both sides. To castle, move the king onto its rook: the two land where they would in the usual game. Turn it on for a new game, or with reset.</source>
        <translation>La première rangée est mélangée, de la même façon pour les deux camps. Pour roquer, amenez le roi sur sa tour&#xa0;: tous deux arrivent sur leurs cases habituelles. Activez-le pour une nouvelle partie, ou en recommençant.</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>two player</source>
        <translation>deux joueurs</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <comment>an opponent and a day</comment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>save game</source>
        <translation>enregistrer</translation>
    </message>
    <message>
        <source>Name it, to find it again in saves.</source>
        <translation>Nommez la partie pour la retrouver dans les sauvegardes.</translation>
    </message>
    <message>
        <source>save</source>
        <translation>enregistrer</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>name of the save</source>
        <translation>nom de la sauvegarde</translation>
    </message>
    <message>
        <source>overwrite?</source>
        <translation>écraser&#xa0;?</translation>
    </message>
    <message>
        <source>There is already a save named “%1”. This game replaces it.</source>
        <translation>Il existe déjà une sauvegarde «&#xa0;%1&#xa0;». Cette partie la remplacera.</translation>
    </message>
    <message>
        <source>overwrite</source>
        <translation>écraser</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>changer</translation>
    </message>
</context>
<context>
    <name>SaveRow</name>
    <message>
        <source>autosave</source>
        <translation>sauvegarde auto</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>deux joueurs</translation>
    </message>
    <message>
        <source>white vs %1</source>
        <translation>blancs · %1</translation>
    </message>
    <message>
        <source>black vs %1</source>
        <translation>noirs · %1</translation>
    </message>
    <message>
        <source>%1 · move %L2</source>
        <translation>%1 · coup&#xa0;%L2</translation>
    </message>
    <message>
        <source>damaged, or from a newer version</source>
        <translation>endommagée, ou d’une version plus récente</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>supprimer %1</translation>
    </message>
</context>
<context>
    <name>SavesPage</name>
    <message>
        <source>This save is damaged, or from a newer version of Parlor. It is kept as it is.</source>
        <translation>Cette sauvegarde est endommagée, ou vient d’une version plus récente de Parlor. Elle est conservée telle quelle.</translation>
    </message>
    <message>
        <source>This game in progress is discarded.</source>
        <translation>Cette partie en cours sera effacée.</translation>
    </message>
    <message>
        <source>The save “%1” is deleted for good.</source>
        <translation>La sauvegarde «&#xa0;%1&#xa0;» sera supprimée pour de bon.</translation>
    </message>
    <message>
        <source>“%1” leaves this list. As it could not be read, its data is set aside, not destroyed.</source>
        <translation>«&#xa0;%1&#xa0;» quitte cette liste. Comme elle est illisible, ses données sont mises de côté, pas détruites.</translation>
    </message>
    <message>
        <source>saves</source>
        <translation>sauvegardes</translation>
    </message>
    <message>
        <source>no saves yet</source>
        <translation>aucune sauvegarde</translation>
    </message>
    <message>
        <source>Start a game, open its menu and choose save. A game in progress is also kept here by itself.</source>
        <translation>Lancez une partie, ouvrez son menu et choisissez «&#xa0;enregistrer&#xa0;». Une partie en cours est aussi gardée ici d’office.</translation>
    </message>
    <message>
        <source>load this save?</source>
        <translation>charger la partie&#xa0;?</translation>
    </message>
    <message>
        <source>It replaces your game in progress. To keep that one too, resume it and save it first.</source>
        <translation>Elle remplace votre partie en cours. Pour garder aussi celle-ci, reprenez-la et enregistrez-la d’abord.</translation>
    </message>
    <message>
        <source>load</source>
        <translation>charger</translation>
    </message>
    <message>
        <source>delete?</source>
        <translation>supprimer&#xa0;?</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>supprimer</translation>
    </message>
</context>
<context>
    <name>ScoreHeader</name>
    <message>
        <source>watch out! %1 s</source>
        <translation>attention&#xa0;! %1&#xa0;s</translation>
    </message>
    <message>
        <source>rush · %1 s</source>
        <translation>sprint · %1&#xa0;s</translation>
    </message>
    <message>
        <source>bomb · %1 s</source>
        <translation>bombe · %1&#xa0;s</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) · rocket armed</source>
        <translation>
            <numerusform>%n glissé · fusée armée</numerusform>
            <numerusform>%n glissés · fusée armée</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>score %L1</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>temps %1</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pause</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>reste %n tuile</numerusform>
            <numerusform>reste %n tuiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>number %L1, %3, score %L2</source>
        <translation>numéro %L1, %3, score %L2</translation>
    </message>
    <message>
        <source>latest entry</source>
        <translation>dernière entrée</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%1 · word power %2</source>
        <translation>%1 · lexique %2</translation>
    </message>
    <message>
        <source>level %1 · %2</source>
        <translation>niveau %1 · %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>scores</source>
        <translation>scores</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>retour au menu</translation>
    </message>
    <message>
        <source>change name</source>
        <translation>changer de nom</translation>
    </message>
    <message>
        <source>Your earlier scores could not be read, and have been set aside: %1</source>
        <translation>Vos anciens scores, illisibles, ont été mis de côté. Détail en anglais&#xa0;: %1</translation>
    </message>
    <message>
        <source>the crown is waiting</source>
        <translation>la couronne attend</translation>
    </message>
    <message>
        <source>For your latest score, and the ones to come.</source>
        <translation>Pour votre dernier score, et les suivants.</translation>
    </message>
    <message>
        <source>save</source>
        <translation>enregistrer</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>classique</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>du jour</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>détente</translation>
    </message>
    <message>
        <source>Finish a run of this kind. Your ten best are kept here.</source>
        <translation>Terminez une partie de ce type. Vos dix meilleures sont gardées ici.</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>new game</source>
        <translation>nouvelle partie</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>play as</source>
        <translation>votre camp</translation>
    </message>
    <message>
        <source>opponent</source>
        <translation>adversaire</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>share</source>
        <translation>partager</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>copy the game (PGN)</source>
        <translation>copier la partie (PGN)</translation>
    </message>
    <message>
        <source>The game is on the clipboard.</source>
        <translation>La partie est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>copy the position (FEN)</source>
        <translation>copier la position (FEN)</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La position est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>save as a PGN file</source>
        <translation>enregistrer en PGN</translation>
    </message>
    <message>
        <source>save as</source>
        <translation>enregistrer sous</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistrée sous %1</translation>
    </message>
    <message>
        <source>The file could not be saved: %1</source>
        <translation>Le fichier n’a pas pu être enregistré&#xa0;; essayez un autre dossier. Détail&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ShelfFigures</name>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>due now</source>
        <translation>à faire</translation>
    </message>
    <message>
        <source>for later</source>
        <translation>pour plus tard</translation>
    </message>
    <message>
        <source>mastered</source>
        <translation>maîtrisés</translation>
    </message>
</context>
<context>
    <name>Slider</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Socket</name>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1, colonne %2, ligne %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>gem times %1</source>
        <translation>gemme fois %1</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bombe</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillée</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>fêlée</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>sélectionnée</translation>
    </message>
    <message>
        <source>hidden tile</source>
        <translation>tuile cachée</translation>
    </message>
</context>
<context>
    <name>StepField</name>
    <message>
        <source>less: %1</source>
        <translation>moins&#xa0;: %1</translation>
    </message>
    <message>
        <source>more: %1</source>
        <translation>plus&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>previous move</source>
        <translation>coup précédent</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>coup suivant</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
</context>
<context>
    <name>StorageNotice</name>
    <message>
        <source>The disk is full, so nothing is being saved. You can play on; saving resumes when there is room.</source>
        <translation>Le disque est plein&#xa0;: rien n’est enregistré. Vous pouvez continuer&#xa0;; l’enregistrement reprendra dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to, so nothing is being saved. You can play on; saving resumes when it can.</source>
        <translation>Impossible d’écrire dans le dossier de données&#xa0;: rien n’est enregistré. Vous pouvez continuer&#xa0;; l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>The disk reported an error, so nothing is being saved. You can play on; saving resumes when it can.</source>
        <translation>Le disque a signalé une erreur&#xa0;: rien n’est enregistré. Vous pouvez continuer&#xa0;; l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Saving works again. Everything is saved.</source>
        <translation>L’enregistrement fonctionne de nouveau. Tout est enregistré.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the last good backup was restored. The damaged file is kept in the data folder.</source>
        <translation>Vos sauvegardes étaient endommagées&#xa0;: la dernière copie saine a été restaurée. Le fichier endommagé reste dans le dossier de données.</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no backup, so Parlor starts afresh. The damaged file is kept in the data folder.</source>
        <translation>Vos sauvegardes étaient endommagées, sans copie de secours&#xa0;: Parlor repart de zéro. Le fichier endommagé reste dans le dossier de données.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of Parlor and are left untouched. Nothing is saved until you update.</source>
        <translation>Vos sauvegardes viennent d’une version plus récente de Parlor et restent intactes. Rien ne sera enregistré avant la mise à jour.</translation>
    </message>
    <message>
        <source>Parlor is already open. Games in this window are not saved, so that they cannot overwrite the others.</source>
        <translation>Parlor est déjà ouvert. Les parties de cette fenêtre ne sont pas enregistrées, pour ne pas écraser les autres.</translation>
    </message>
    <message>
        <source>Your saved games could not be read, and are left untouched. Nothing is saved until you open Parlor again.</source>
        <translation>Vos sauvegardes n’ont pas pu être lues et restent intactes. Rien n’est enregistré tant que Parlor n’est pas rouvert.</translation>
    </message>
    <message>
        <source>The file of your saved games was damaged, and has been written again. The damaged file is kept in the data folder.</source>
        <translation>Le fichier de vos sauvegardes était endommagé et a été réécrit. Le fichier endommagé reste dans le dossier de données.</translation>
    </message>
</context>
<context>
    <name>TableNotices</name>
    <message>
        <source>%1 has not been chosen on this computer.</source>
        <translation>%1 n’a pas été choisi sur cet ordinateur.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>%1 does not play Chess960.</source>
        <translation>%1 ne joue pas aux Échecs 960.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 ne répond pas.</translation>
    </message>
    <message>
        <source>%1 made an illegal move.</source>
        <translation>%1 a joué un coup illégal.</translation>
    </message>
    <message>
        <source>%1 stopped unexpectedly.</source>
        <translation>%1 s’est arrêté de façon inattendue.</translation>
    </message>
    <message>
        <source>The computer declines. It will not agree to a draw until after move %L1.</source>
        <translation>L’ordinateur refuse. Il n’accepte la nulle qu’après le coup %L1.</translation>
    </message>
    <message>
        <source>The computer declines. It thinks that it is ahead.</source>
        <translation>L’ordinateur refuse. Il pense avoir l’avantage.</translation>
    </message>
    <message>
        <source>To castle, move the king onto its rook.</source>
        <translation>Pour roquer, amenez le roi sur sa tour.</translation>
    </message>
    <message>
        <source>The game goes on against the built-in player, at %1.</source>
        <comment>a level</comment>
        <translation>La partie continue contre le joueur intégré, au niveau %1.</translation>
    </message>
</context>
<context>
    <name>ThemePicker</name>
    <message>
        <source>wood</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>métal</translation>
    </message>
</context>
<context>
    <name>TitlePage</name>
    <message>
        <source>chess</source>
        <translation>échecs</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>continuer</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>TrophyTile</name>
    <message>
        <source>not yet won</source>
        <translation>à gagner</translation>
    </message>
    <message>
        <source>bronze</source>
        <translation>bronze</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>chevalier noir</translation>
    </message>
    <message>
        <source>on a roll</source>
        <translation>sur la lancée</translation>
    </message>
    <message>
        <source>quick mate</source>
        <translation>mat éclair</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
    <message>
        <source>beat %1</source>
        <comment>a level</comment>
        <translation>battre&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>win %n game(s) as black</source>
        <translation>
            <numerusform>gagner %n partie avec les Noirs</numerusform>
            <numerusform>gagner %n parties avec les Noirs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>win %n game(s) in a row</source>
        <translation>
            <numerusform>gagner %n partie de suite</numerusform>
            <numerusform>gagner %n parties de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>mate by move %L1, unassisted</source>
        <translation>mater en %L1 coups au plus, sans aide</translation>
    </message>
    <message numerus="yes">
        <source>finish %n game(s)</source>
        <translation>
            <numerusform>finir %n partie</numerusform>
            <numerusform>finir %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>win a game</source>
        <translation>gagner une partie</translation>
    </message>
    <message>
        <source>win without a hint or an undo</source>
        <translation>gagner sans indice ni annulation</translation>
    </message>
    <message>
        <source>win unassisted with each colour</source>
        <translation>gagner sans aide avec chaque couleur</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>réussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>ensuite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>UndoDialog</name>
    <message>
        <source>undo?</source>
        <translation>reprendre le coup&#xa0;?</translation>
    </message>
    <message>
        <source>Take back the last move, or the last move of each side.</source>
        <translation>Reprenez le dernier coup, ou le dernier de chaque camp.</translation>
    </message>
    <message>
        <source>This takes back your last move and the computer’s reply.</source>
        <translation>Cela reprend votre dernier coup et la réponse de l’ordinateur.</translation>
    </message>
    <message>
        <source>This takes back the last move.</source>
        <translation>Cela reprend le dernier coup.</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>1 coup</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>2 coups</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>garder</translation>
    </message>
</context>
<context>
    <name>ViewerPage</name>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>pivoter</translation>
    </message>
    <message>
        <source>share</source>
        <translation>partager</translation>
    </message>
    <message>
        <source>review</source>
        <translation>analyse</translation>
    </message>
</context>
<context>
    <name>Volumes</name>
    <message>
        <source>sound</source>
        <translation>son</translation>
    </message>
    <message>
        <source>music</source>
        <translation>musique</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>effets</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>replay</source>
        <translation>rediffusion</translation>
    </message>
    <message>
        <source>back</source>
        <translation>retour</translation>
    </message>
    <message>
        <source>watch again</source>
        <translation>revoir</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pause</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>vitesse ×%1</translation>
    </message>
</context>
<context>
    <name>WhoseSideDialog</name>
    <message>
        <source>which side was yours?</source>
        <translation>quel était votre camp&#xa0;?</translation>
    </message>
    <message>
        <source>practise</source>
        <translation>réviser</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to practise</source>
        <translation>
            <numerusform>%n erreur à réviser</numerusform>
            <numerusform>%n erreurs à réviser</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing to practise</source>
        <translation>rien à réviser</translation>
    </message>
</context>
<context>
    <name>WordBookPage</name>
    <message>
        <source>a to z</source>
        <translation>de a à z</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>par score</translation>
    </message>
    <message>
        <source>most played</source>
        <translation>plus joués</translation>
    </message>
    <message>
        <source>word book</source>
        <translation>carnet</translation>
    </message>
    <message>
        <source>Part of your word book could not be read, and has been set aside: %1</source>
        <translation>Une partie de votre carnet est illisible et a été mise de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>a blank page</source>
        <translation>une page blanche</translation>
    </message>
    <message>
        <source>Every word that you play is kept here, with its meaning.</source>
        <translation>Chaque mot que vous jouez est gardé ici, avec son sens.</translation>
    </message>
    <message>
        <source>different words</source>
        <translation>mots différents</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>words played</source>
        <translation>mots joués</translation>
    </message>
    <message>
        <source>search</source>
        <translation>chercher</translation>
    </message>
    <message>
        <source>order: %1</source>
        <translation>ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>None of your words has those letters.</source>
        <translation>Aucun de vos mots ne contient ces lettres.</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>retour au menu</translation>
    </message>
    <message>
        <source>export as CSV</source>
        <translation>exporter en CSV</translation>
    </message>
    <message>
        <source>save as</source>
        <translation>enregistrer sous</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistrée sous %1</translation>
    </message>
    <message>
        <source>The file could not be saved: %1</source>
        <translation>Le fichier n’a pas pu être enregistré&#xa0;; essayez un autre dossier. Détail&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>WordLine</name>
    <message>
        <source>a lock is in the way</source>
        <translation>un verrou barre le passage</translation>
    </message>
    <message>
        <source>drag across a word, or swap two tiles</source>
        <translation>tracez un mot, ou échangez deux tuiles</translation>
    </message>
    <message>
        <source>%1 × quality %2</source>
        <translation>%1 × qualité %2</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>slide the marked tile along the arrow</source>
        <translation>glissez la tuile marquée selon la flèche</translation>
    </message>
    <message>
        <source>it is in the green frame</source>
        <translation>il est dans le cadre vert</translation>
    </message>
</context>
<context>
    <name>WordMongerCard</name>
    <message>
        <source>continue · level %1 · %L2</source>
        <translation>reprendre · niveau %1 · %L2</translation>
    </message>
    <message>
        <source>slide, spell, survive</source>
        <translation>glisser, épeler, survivre</translation>
    </message>
    <message>
        <source>today’s board is waiting</source>
        <translation>la grille du jour vous attend</translation>
    </message>
</context>
<context>
    <name>WordMongerMenu</name>
    <message>
        <source>play</source>
        <translation>jouer</translation>
    </message>
    <message>
        <source>level %1 · %L2</source>
        <translation>niveau %1 · %L2</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>scores</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>règles</translation>
    </message>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>Your saved run could not be read, and has been set aside: %1</source>
        <translation>Votre partie enregistrée, illisible, a été mise de côté. Détail en anglais&#xa0;: %1</translation>
    </message>
    <message>
        <source>carry on?</source>
        <translation>on continue&#xa0;?</translation>
    </message>
    <message>
        <source>You have a run in progress. A new game ends it.</source>
        <translation>Vous avez une partie en cours. Une nouvelle y met fin.</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>reprendre</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nouvelle partie</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>daily board</source>
        <translation>grille du jour</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln jour d’affilée</numerusform>
            <numerusform>%Ln jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>détente</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>rediffusions</translation>
    </message>
    <message>
        <source>word book</source>
        <translation>carnet</translation>
    </message>
</context>
<context>
    <name>WordMongerOptions</name>
    <message>
        <source>options</source>
        <translation>options</translation>
    </message>
    <message>
        <source>help</source>
        <translation>aide</translation>
    </message>
    <message>
        <source>tutorial</source>
        <translation>tutoriel</translation>
    </message>
    <message>
        <source>When this is on, your next new game starts by showing you the moves.</source>
        <translation>S’il est activé, votre prochaine partie commence par vous montrer les gestes.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>intermediate</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>takes what it sees, and plans nothing</source>
        <translation>prend ce qu’il voit, sans plan</translation>
    </message>
    <message>
        <source>spots forks and simple traps</source>
        <translation>voit fourchettes et pièges simples</translation>
    </message>
    <message>
        <source>looks three moves ahead</source>
        <translation>calcule trois coups d’avance</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blancs</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noirs</translation>
    </message>
    <message>
        <source>white to move</source>
        <translation>trait aux blancs</translation>
    </message>
    <message>
        <source>black to move</source>
        <translation>trait aux noirs</translation>
    </message>
    <message>
        <source>white wins</source>
        <translation>les blancs gagnent</translation>
    </message>
    <message>
        <source>black wins</source>
        <translation>les noirs gagnent</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>pion blanc</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalier blanc</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>fou blanc</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>tour blanche</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dame blanche</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>roi blanc</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>pion noir</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalier noir</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>fou noir</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>tour noire</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dame noire</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>roi noir</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Checkmate on move %L1.</source>
        <translation>Échec et mat au coup %L1.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>Pat&#xa0;: aucun coup légal, et pas d’échec.</translation>
    </message>
    <message>
        <source>Neither side has enough pieces left to mate.</source>
        <translation>Aucun camp n’a assez de pièces pour mater.</translation>
    </message>
    <message>
        <source>Fifty moves without a capture or a pawn move.</source>
        <translation>Cinquante coups sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>Both sides agreed to a draw.</source>
        <translation>Les deux camps ont convenu de la nulle.</translation>
    </message>
    <message>
        <source>Black resigned.</source>
        <translation>Les Noirs ont abandonné.</translation>
    </message>
    <message>
        <source>White resigned.</source>
        <translation>Les Blancs ont abandonné.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Attendez votre tour.</translation>
    </message>
    <message>
        <source>Type a move such as e4, Nf3, g1f3 or O-O.</source>
        <translation>Tapez un coup comme e4, Nf3, g1f3 ou O-O.</translation>
    </message>
    <message>
        <source>That move is not legal here.</source>
        <translation>Ce coup est illégal ici.</translation>
    </message>
    <message>
        <source>Your king would be in check.</source>
        <translation>Votre roi serait en échec.</translation>
    </message>
    <message>
        <source>Several pieces fit. Say which, as in Nbd2.</source>
        <translation>Plusieurs pièces conviennent. Précisez, comme dans Nbd2.</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <comment>a piece and two squares</comment>
        <translation>%1, de %2 à %3</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>prend %1</translation>
    </message>
    <message>
        <source>castled</source>
        <translation>roque</translation>
    </message>
    <message>
        <source>becomes %1</source>
        <translation>devient %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>novice</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>débutant</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>expert</translation>
    </message>
    <message>
        <source>master</source>
        <translation>maître</translation>
    </message>
    <message>
        <source>match me</source>
        <translation>sur mesure</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>moteur</translation>
    </message>
    <message>
        <source>has just learnt the moves</source>
        <translation>vient d’apprendre les règles</translation>
    </message>
    <message>
        <source>often overlooks a threat</source>
        <translation>néglige souvent une menace</translation>
    </message>
    <message>
        <source>plays like a strong club player</source>
        <translation>joue comme un fort joueur de club</translation>
    </message>
    <message>
        <source>full strength, and no mercy</source>
        <translation>pleine force, et sans pitié</translation>
    </message>
    <message>
        <source>follows your results, game by game</source>
        <translation>suit vos résultats, partie après partie</translation>
    </message>
    <message>
        <source>another chess program on this computer</source>
        <translation>un autre programme d’échecs installé</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no clock</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sans pendule</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>plus %n second(s) a move</source>
        <translation>
            <numerusform>plus %n seconde par coup</numerusform>
            <numerusform>plus %n secondes par coup</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out, but the other side could never have mated.</source>
        <translation>Le temps est écoulé, mais l’autre camp ne pouvait pas mater.</translation>
    </message>
    <message>
        <source>Black ran out of time.</source>
        <translation>Les noirs ont épuisé leur temps.</translation>
    </message>
    <message>
        <source>White ran out of time.</source>
        <translation>Les blancs ont épuisé leur temps.</translation>
    </message>
</context>
</TS>
