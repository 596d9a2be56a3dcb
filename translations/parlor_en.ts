<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>BestsCard</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChessMenu</name>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>%n puzzle still due.</numerusform>
            <numerusform>%n puzzles still due.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n minute(s)</source>
        <translation>
            <numerusform>in %n minute</numerusform>
            <numerusform>in %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n hour(s)</source>
        <translation>
            <numerusform>in %n hour</numerusform>
            <numerusform>in %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>in %n day</numerusform>
            <numerusform>in %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n second(s) left</source>
        <comment>a side</comment>
        <translation>
            <numerusform>%1: %n second left</numerusform>
            <numerusform>%1: %n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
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
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MiningMeter</name>
    <message numerus="yes">
        <source>%n game(s) still to look through</source>
        <translation>
            <numerusform>%n game still to look through</numerusform>
            <numerusform>%n games still to look through</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message numerus="yes">
        <source>%Ln game(s) so far</source>
        <translation>
            <numerusform>%Ln game so far</numerusform>
            <numerusform>%Ln games so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln cannot be read</numerusform>
            <numerusform>%Ln cannot be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticeSummary</name>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>%n puzzle still due.</numerusform>
            <numerusform>%n puzzles still due.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) cannot be read.</source>
        <translation>
            <numerusform>%n puzzle cannot be read.</numerusform>
            <numerusform>%n puzzles cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingSheet</name>
    <message numerus="yes">
        <source>Over %n game(s), your rating went from %1 to %2. Its lowest was %3, and its highest %4.</source>
        <translation>
            <numerusform>Over %n game, your rating went from %1 to %2. Its lowest was %3, and its highest %4.</numerusform>
            <numerusform>Over %n games, your rating went from %1 to %2. Its lowest was %3, and its highest %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message numerus="yes">
        <source>%n result(s) could not be read: kept, but not counted.</source>
        <translation>
            <numerusform>%n result could not be read: kept, but not counted.</numerusform>
            <numerusform>%n results could not be read: kept, but not counted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted win(s)</source>
        <translation>
            <numerusform>%n assisted win</numerusform>
            <numerusform>%n assisted wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewButtons</name>
    <message numerus="yes">
        <source>practise %n mistake(s)</source>
        <translation>
            <numerusform>practise %n mistake</numerusform>
            <numerusform>practise %n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreHeader</name>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) · rocket armed</source>
        <translation>
            <numerusform>%n slide · rocket armed</numerusform>
            <numerusform>%n slides · rocket armed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrophyTile</name>
    <message numerus="yes">
        <source>win %n game(s) as black</source>
        <translation>
            <numerusform>win %n game as black</numerusform>
            <numerusform>win %n games as black</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>win %n game(s) in a row</source>
        <translation>
            <numerusform>win %n game in a row</numerusform>
            <numerusform>win %n games in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>finish %n game(s)</source>
        <translation>
            <numerusform>finish %n game</numerusform>
            <numerusform>finish %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoseSideDialog</name>
    <message numerus="yes">
        <source>%n mistake(s) to practise</source>
        <translation>
            <numerusform>%n mistake to practise</numerusform>
            <numerusform>%n mistakes to practise</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordMongerMenu</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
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
            <numerusform>plus %n second a move</numerusform>
            <numerusform>plus %n seconds a move</numerusform>
        </translation>
    </message>
</context>
</TS>
