<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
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
</TS>
