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
    <name>Commentary</name>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>%n tile left</numerusform>
            <numerusform>%n tiles left</numerusform>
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
    <name>WordMongerMenu</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
</TS>
