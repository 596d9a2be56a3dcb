<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutPage</name>
    <message>
        <source>about</source>
        <translation>acerca de</translation>
    </message>
    <message>
        <source>Two games for a good ten minutes. They work offline, need no account and show no ads. Everything that you save stays on this device.</source>
        <translation>Dos juegos para pasar diez buenos minutos. Funcionan sin conexión, sin cuenta y sin anuncios. Todo lo que guardas se queda en este dispositivo.</translation>
    </message>
    <message>
        <source>origins</source>
        <translation>orígenes</translation>
    </message>
    <message>
        <source>WordMonger and Chess follow the rules of two games for the Zune HD. The code, art and text are new, and Parlor has no connection with the makers of the originals.</source>
        <translation>WordMonger y Ajedrez siguen las reglas de dos juegos del Zune HD. El código, las imágenes y los textos son nuevos, y Parlor no tiene relación con los creadores de los originales.</translation>
    </message>
    <message>
        <source>credits</source>
        <translation>créditos</translation>
    </message>
    <message>
        <source>The words come from SCOWL, by Kevin Atkinson and its contributors, and from WordNet 3.0, by Princeton University. Parlor is built with Qt and SQLite, and set in Open Sans.</source>
        <translation>Las palabras proceden de SCOWL, de Kevin Atkinson y sus colaboradores, y de WordNet 3.0, de la Universidad de Princeton. Parlor está hecho con Qt y SQLite, y usa la fuente Open Sans.</translation>
    </message>
    <message>
        <source>The Spanish and French translations were written by an AI model. WordMonger’s words are always English.</source>
        <translation>Las traducciones al español y al francés las escribió un modelo de IA. Las palabras de WordMonger son siempre en inglés.</translation>
    </message>
    <message>
        <source>licence</source>
        <translation>licencia</translation>
    </message>
    <message>
        <source>Parlor is free software under the MIT licence. The notices for the work of others come with it, in the file THIRD_PARTY_NOTICES.md.</source>
        <translation>Parlor es software libre con licencia MIT. Los avisos sobre el trabajo de terceros se incluyen en el archivo THIRD_PARTY_NOTICES.md.</translation>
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
        <translation>tu precisión</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máquina</translation>
    </message>
    <message>
        <source>white’s accuracy</source>
        <translation>precisión blancas</translation>
    </message>
    <message>
        <source>black’s accuracy</source>
        <translation>precisión negras</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>precisión</translation>
    </message>
</context>
<context>
    <name>ActionBar</name>
    <message>
        <source>undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>girar</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menú</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>castled</source>
        <translation>enroque</translation>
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
        <translation>racha actual</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>mejor racha</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>fastest win, assisted</source>
        <translation>victoria más rápida, con ayuda</translation>
    </message>
    <message>
        <source>fastest win</source>
        <translation>victoria más rápida</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
</context>
<context>
    <name>BoardCommentary</name>
    <message>
        <source>%1 selected, no legal move</source>
        <translation>selección: %1, sin jugadas legales</translation>
    </message>
    <message>
        <source>%1 selected, can go to %2</source>
        <translation>selección: %1, puede ir a %2</translation>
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
        <translation>jugada legal</translation>
    </message>
</context>
<context>
    <name>BonusCard</name>
    <message>
        <source>bonus ×4</source>
        <translation>extra ×4</translation>
    </message>
    <message>
        <source>bonus word ×4</source>
        <translation>palabra extra ×4</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>none in a rush</source>
        <translation>no en el sprint</translation>
    </message>
    <message>
        <source>next in %1 s</source>
        <translation>otra en %1&#xa0;s</translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>palabra extra</translation>
    </message>
</context>
<context>
    <name>BookRow</name>
    <message>
        <source>%1, times played: %L2, best score: %L3</source>
        <translation>%1, veces jugada: %L2, mejor puntuación: %L3</translation>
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
        <translation>ajedrez</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>te toca</translation>
    </message>
    <message>
        <source>computer’s move</source>
        <translation>juega la máquina</translation>
    </message>
    <message>
        <source>one or two players</source>
        <translation>1 o 2 jugadores</translation>
    </message>
</context>
<context>
    <name>ChessMenu</name>
    <message>
        <source>%1 · move %L2</source>
        <translation>%1 · jugada&#xa0;%L2</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>ajedrez</translation>
    </message>
    <message>
        <source>A saved game is damaged or from a newer version, and could not be read. It has been set aside, not deleted.</source>
        <translation>Una partida guardada está dañada o es de una versión más reciente, y no se pudo leer. Se ha apartado, sin borrarla.</translation>
    </message>
    <message>
        <source>single player</source>
        <translation>un jugador</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>how to play</source>
        <translation>cómo jugar</translation>
    </message>
    <message>
        <source>records</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>saves</source>
        <translation>guardadas</translation>
    </message>
    <message>
        <source>open pgn</source>
        <translation>abrir pgn</translation>
    </message>
    <message>
        <source>review</source>
        <translation>análisis</translation>
    </message>
    <message>
        <source>practice · %L1</source>
        <translation>ejercicios · %L1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>ejercicios</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>Queda %n ejercicio pendiente.</numerusform>
            <numerusform>Quedan %n ejercicios pendientes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChessOptions</name>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>tema</translation>
    </message>
    <message>
        <source>about</source>
        <translation>acerca de</translation>
    </message>
</context>
<context>
    <name>Chicken</name>
    <message>
        <source>chicken</source>
        <translation>gallina</translation>
    </message>
</context>
<context>
    <name>ClockDialog</name>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>sides differ</source>
        <translation>tiempos distintos</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máquina</translation>
    </message>
    <message>
        <source>3 + 2 means three minutes each, and an increment of two seconds for every move.</source>
        <translation>3 + 2 son tres minutos por bando y un incremento de dos segundos por jugada.</translation>
    </message>
    <message>
        <source>time</source>
        <comment>on a clock</comment>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>increment</source>
        <translation>incremento</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>white’s clock, %1</source>
        <translation>reloj de las blancas, %1</translation>
    </message>
    <message>
        <source>black’s clock, %1</source>
        <translation>reloj de las negras, %1</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>the pawn on %1</source>
        <translation>el peón de %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <translation>el caballo de %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <translation>el alfil de %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <translation>la torre de %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <translation>la dama de %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <translation>el rey de %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un peón</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>un caballo</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>un alfil</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>una torre</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>una dama</translation>
    </message>
    <message>
        <source>material</source>
        <translation>material</translation>
    </message>
    <message>
        <source>This leaves %1 hanging: %2 takes it.</source>
        <translation>Esto deja en el aire %1, que cae con %2.</translation>
    </message>
    <message>
        <source>This allows %1, which forks %2 and %3.</source>
        <translation>Esto permite %1, una horquilla contra %2 y %3.</translation>
    </message>
    <message>
        <source>After %1, %2 is pinned to %3 and will be lost.</source>
        <translation>Tras %1, se pierde %2 por la clavada contra %3.</translation>
    </message>
    <message>
        <source>This allows checkmate with %1.</source>
        <translation>Esto permite el mate con %1.</translation>
    </message>
    <message>
        <source>This allows mate in %L1, starting with %2.</source>
        <translation>Esto permite mate en %L1, empezando por %2.</translation>
    </message>
    <message>
        <source>This misses checkmate with %1.</source>
        <translation>Esto deja escapar el mate con %1.</translation>
    </message>
    <message>
        <source>This misses mate in %L1, starting with %2.</source>
        <translation>Esto deja escapar un mate en %L1, empezando por %2.</translation>
    </message>
    <message>
        <source>This misses %1, which wins %2.</source>
        <translation>Esto deja escapar %1, que gana %2.</translation>
    </message>
    <message>
        <source>Better was %1.</source>
        <translation>Era mejor %1.</translation>
    </message>
    <message>
        <source>Best was %1.</source>
        <translation>Lo mejor era %1.</translation>
    </message>
    <message>
        <source>%1 is an inaccuracy</source>
        <translation>%1 es una imprecisión</translation>
    </message>
    <message>
        <source>%1 is a mistake</source>
        <translation>%1 es un error</translation>
    </message>
    <message>
        <source>%1 is a blunder</source>
        <translation>%1 es un error grave</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisión</numerusform>
            <numerusform>%n imprecisiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n error grave</numerusform>
            <numerusform>%n errores graves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n minute(s)</source>
        <translation>
            <numerusform>en %n minuto</numerusform>
            <numerusform>en %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n hour(s)</source>
        <translation>
            <numerusform>en %n hora</numerusform>
            <numerusform>en %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>en %n día</numerusform>
            <numerusform>en %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>two player</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>computer (%1)</source>
        <translation>máquina (%1)</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>taken back, %1</source>
        <translation>jugada deshecha, %1</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>pista: %1</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>fila %1: %2</translation>
    </message>
    <message>
        <source>column %1: %2</source>
        <translation>columna %1: %2</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>puntos: %L1</translation>
    </message>
    <message>
        <source>bomb · %1 s</source>
        <translation>bomba · %1&#xa0;s</translation>
    </message>
    <message>
        <source>rush · %1 s</source>
        <translation>sprint · %1&#xa0;s</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>gallina</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>queda %n ficha</numerusform>
            <numerusform>quedan %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>palabra extra</translation>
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
        <translation>un candado cierra el paso</translation>
    </message>
    <message>
        <source>slide from %1 to %2</source>
        <translation>desliza de %1 a %2</translation>
    </message>
    <message>
        <source>it runs from %1 to %2</source>
        <translation>va de %1 a %2</translation>
    </message>
    <message>
        <source>With a screen reader, R reads the row, C the column and S the status.</source>
        <translation>Con un lector de pantalla, R lee la fila, C la columna y S el estado.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n second(s) left</source>
        <comment>a side</comment>
        <translation>
            <numerusform>%1: queda %n segundo</numerusform>
            <numerusform>%1: quedan %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
</context>
<context>
    <name>ControlsGuide</name>
    <message>
        <source>tap or click</source>
        <translation>tocar o hacer clic</translation>
    </message>
    <message>
        <source>Choose a piece, and its legal moves are marked. Then choose where it goes. To change your mind, choose another piece, or the same one again.</source>
        <translation>Elige una pieza y se marcarán sus jugadas legales. Luego elige adónde va. Si cambias de idea, elige otra pieza, o de nuevo la misma.</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>arrastrar</translation>
    </message>
    <message>
        <source>Or carry the piece with a finger or the mouse, and let go over its new square. If the move is not legal the board shakes, and your king flashes when check is the reason.</source>
        <translation>O lleva la pieza con el dedo o el ratón y suéltala en su nueva casilla. Si la jugada no es legal, el tablero tiembla, y tu rey parpadea si el motivo es un jaque.</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>enrocar</translation>
    </message>
    <message>
        <source>Move the king two squares towards the rook, or onto it. The rook follows by itself.</source>
        <translation>Mueve el rey dos casillas hacia la torre, o sobre ella. La torre lo sigue sola.</translation>
    </message>
    <message>
        <source>keyboard</source>
        <translation>teclado</translation>
    </message>
    <message>
        <source>The arrow keys move a frame over the board. Enter picks a piece up and puts it down, and Escape puts it back. Tab goes on to the buttons.</source>
        <translation>Las flechas mueven un marco por el tablero. Intro levanta una pieza y la suelta, y Esc la devuelve a su sitio. Tab pasa a los botones.</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>escribir jugada</translation>
    </message>
    <message>
        <source>Just start typing, or choose “type a move” in the game menu, and finish with Enter. Nf3 and g1f3 both work. O-O castles on the king’s side and O-O-O on the queen’s; e8=N promotes to a knight.</source>
        <translation>Empieza a escribir, o elige «escribir jugada» en el menú de partida, y pulsa Intro. Valen Nf3 y g1f3, con letras inglesas: K rey, Q dama, R torre, B alfil, N caballo. O-O es el enroque corto y O-O-O el largo; e8=N corona un caballo.</translation>
    </message>
    <message>
        <source>hint and undo</source>
        <translation>pista y deshacer</translation>
    </message>
    <message>
        <source>Hint draws an arrow for a good move. Undo asks first, then takes back your move and the reply. Either marks a win as assisted.</source>
        <translation>«Pista» dibuja una flecha con una buena jugada. «Deshacer» pregunta antes, y retira tu jugada y la respuesta. Con cualquiera de las dos, la victoria cuenta como ayudada.</translation>
    </message>
    <message>
        <source>around the board</source>
        <translation>junto al tablero</translation>
    </message>
    <message>
        <source>The lit shield shows whose turn it is, and torches burn while the computer thinks. Captured pieces go to the jail trays, beside the lead in pawns. Flip turns the board round.</source>
        <translation>El escudo encendido indica a quién le toca, y las antorchas arden mientras la máquina piensa. Las piezas capturadas van a los calabozos, junto a la ventaja en peones. «Girar» da la vuelta al tablero.</translation>
    </message>
    <message>
        <source>two players</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>Share one board. If you sit opposite each other, “face to face” in the game menu turns the far pieces towards their player.</source>
        <translation>Dos personas comparten tablero. Si se sientan frente a frente, «cara a cara», en el menú de partida, gira las piezas del fondo hacia su jugador.</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>salir</translation>
    </message>
    <message>
        <source>Every move is saved as you make it. Leave whenever you like, and resume from the menu.</source>
        <translation>Cada jugada se guarda al momento. Sal cuando quieras y continúa desde el menú.</translation>
    </message>
    <message>
        <source>opponents</source>
        <translation>rivales</translation>
    </message>
    <message>
        <source>Seven levels run from novice to master, each with its rating. “Match me” grows stronger when you win and gentler when you lose. “Engine” plays another chess program that you have installed.</source>
        <translation>Hay siete niveles, de novato a maestro, cada uno con su Elo. «A mi nivel» se hace más fuerte cuando ganas y más suave cuando pierdes. Con «motor» juegas contra otro programa de ajedrez que tengas instalado.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>level %1 · %L2</source>
        <translation>nivel %1 · %L2</translation>
    </message>
    <message>
        <source>boom</source>
        <translation>bum</translation>
    </message>
    <message>
        <source>WordMonger daily board %1</source>
        <translation>WordMonger, tablero del día %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>daily board</source>
        <translation>tablero del día</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>volver al menú</translation>
    </message>
    <message>
        <source>today’s board</source>
        <translation>el de hoy</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>racha</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>best streak</source>
        <translation>mejor racha</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>copy the result</source>
        <translation>copiar el resultado</translation>
    </message>
    <message>
        <source>The result is on the clipboard. It gives no word away.</source>
        <translation>El resultado está en el portapapeles. No revela ninguna palabra.</translation>
    </message>
    <message>
        <source>An earlier day’s try is unfinished. Starting today’s board ends it.</source>
        <translation>Queda sin acabar el intento de otro día. Empezar el de hoy lo termina.</translation>
    </message>
    <message>
        <source>Your try is saved, just as you left it.</source>
        <translation>Tu intento está guardado tal como lo dejaste.</translation>
    </message>
    <message>
        <source>Three levels, and the same tiles and gems for everyone today. You have one try; leaving only pauses it.</source>
        <translation>Tres niveles, con las mismas fichas y gemas para todos hoy. Tienes un intento; salir solo lo pausa.</translation>
    </message>
    <message>
        <source>That was today’s try. A new board comes at midnight.</source>
        <translation>Ese fue el intento de hoy. A medianoche llega otro tablero.</translation>
    </message>
</context>
<context>
    <name>Definition</name>
    <message>
        <source>noun</source>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbo</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjetivo</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbio</translation>
    </message>
    <message>
        <source>pronoun</source>
        <translation>pronombre</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>preposición</translation>
    </message>
    <message>
        <source>conjunction</source>
        <translation>conjunción</translation>
    </message>
    <message>
        <source>determiner</source>
        <translation>determinante</translation>
    </message>
    <message>
        <source>interjection</source>
        <translation>interjección</translation>
    </message>
    <message>
        <source>no definition for this word</source>
        <translation>no hay definición de esta palabra</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>That file is not a program.</source>
        <translation>Ese archivo no es un programa.</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>No chess engine was found. Install one, such as Stockfish, or add any program that speaks UCI.</source>
        <translation>No se encontró ningún motor de ajedrez. Instala uno, como Stockfish, o añade cualquier programa compatible con UCI.</translation>
    </message>
    <message>
        <source>remove %1 from the list</source>
        <translation>quitar %1 de la lista</translation>
    </message>
    <message>
        <source>add a program…</source>
        <translation>añadir un programa…</translation>
    </message>
    <message>
        <source>time a move</source>
        <translation>por jugada</translation>
    </message>
    <message>
        <source>add a program</source>
        <translation>añadir un programa</translation>
    </message>
</context>
<context>
    <name>EvaluationGraph</name>
    <message>
        <source>winning chances, move by move</source>
        <translation>opciones de ganar, jugada a jugada</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>replace</source>
        <translation>sustituir</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abrir</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>up one folder</source>
        <translation>subir una carpeta</translation>
    </message>
    <message>
        <source>files and folders</source>
        <translation>archivos y carpetas</translation>
    </message>
    <message>
        <source>There are no .%1 files in this folder.</source>
        <translation>No hay archivos .%1 en esta carpeta.</translation>
    </message>
    <message>
        <source>file name or path</source>
        <translation>nombre o ruta</translation>
    </message>
    <message>
        <source>That file exists. Replace it?</source>
        <translation>Ese archivo ya existe. ¿Sustituirlo?</translation>
    </message>
    <message>
        <source>There are no programs in this folder.</source>
        <translation>No hay programas en esta carpeta.</translation>
    </message>
</context>
<context>
    <name>FileRow</name>
    <message>
        <source>Line %L1: %2</source>
        <translation>Línea %L1: %2</translation>
    </message>
    <message>
        <source>2 GiB</source>
        <translation>2 GiB</translation>
    </message>
    <message>
        <source>4 MiB</source>
        <translation>4 MiB</translation>
    </message>
    <message>
        <source>20,000 plies</source>
        <translation>20&#xa0;000 medias jugadas</translation>
    </message>
    <message>
        <source>256 levels</source>
        <translation>256 niveles de variantes</translation>
    </message>
    <message>
        <source>the position is impossible (%1).</source>
        <translation>la posición es imposible. En inglés: %1.</translation>
    </message>
    <message>
        <source>%1 is not legal there.</source>
        <translation>%1 no es legal ahí.</translation>
    </message>
    <message>
        <source>%1 could mean more than one move.</source>
        <translation>%1 puede ser más de una jugada.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>«%1» no es una jugada.</translation>
    </message>
    <message>
        <source>a side passes its turn, which chess does not allow.</source>
        <translation>un bando pasa el turno, y el ajedrez no lo permite.</translation>
    </message>
    <message>
        <source>Parlor does not play the variant “%1”.</source>
        <translation>Parlor no juega la variante «%1».</translation>
    </message>
    <message>
        <source>a tag, comment or variation is never closed.</source>
        <translation>una etiqueta, un comentario o una variante queda sin cerrar.</translation>
    </message>
    <message>
        <source>it is past the limit of %1.</source>
        <translation>supera el límite de %1.</translation>
    </message>
    <message>
        <source>no game can be read here.</source>
        <translation>aquí no se puede leer ninguna partida.</translation>
    </message>
    <message>
        <source>game %L1, %2</source>
        <translation>partida %L1, %2</translation>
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
        <translation>tema</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>change level?</source>
        <translation>¿cambiar de nivel?</translation>
    </message>
    <message>
        <source>The game goes on from this position.</source>
        <translation>La partida sigue desde esta posición.</translation>
    </message>
    <message>
        <source>change</source>
        <translation>cambiar</translation>
    </message>
    <message>
        <source>agree to a draw?</source>
        <translation>¿acordar tablas?</translation>
    </message>
    <message>
        <source>offer a draw?</source>
        <translation>¿ofrecer tablas?</translation>
    </message>
    <message>
        <source>If you both agree, the game ends here.</source>
        <translation>Si hay acuerdo, la partida acaba aquí.</translation>
    </message>
    <message>
        <source>The computer accepts after move %L1, unless it is ahead.</source>
        <translation>La máquina acepta tras la jugada %L1, salvo que lleve ventaja.</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>ofrecer</translation>
    </message>
    <message>
        <source>resign?</source>
        <translation>¿abandonar?</translation>
    </message>
    <message>
        <source>The computer wins this game.</source>
        <translation>La máquina gana esta partida.</translation>
    </message>
    <message>
        <source>White gives up, and Black wins.</source>
        <translation>Las blancas abandonan y ganan las negras.</translation>
    </message>
    <message>
        <source>Black gives up, and White wins.</source>
        <translation>Las negras abandonan y ganan las blancas.</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonar</translation>
    </message>
    <message>
        <source>reset?</source>
        <translation>¿reiniciar?</translation>
    </message>
    <message>
        <source>This game is discarded, and a new one starts.</source>
        <translation>Esta partida se descarta y empieza otra.</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>reiniciar</translation>
    </message>
</context>
<context>
    <name>GameMenu</name>
    <message>
        <source>game menu</source>
        <translation>menú de partida</translation>
    </message>
    <message>
        <source>back to game</source>
        <translation>volver al juego</translation>
    </message>
    <message>
        <source>main menu</source>
        <translation>menú principal</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>tema</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>share</source>
        <translation>compartir</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>escribir jugada</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>reiniciar</translation>
    </message>
    <message>
        <source>offer a draw</source>
        <translation>ofrecer tablas</translation>
    </message>
    <message>
        <source>resign</source>
        <translation>abandonar</translation>
    </message>
    <message>
        <source>face to face</source>
        <translation>cara a cara</translation>
    </message>
</context>
<context>
    <name>GameOptions</name>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>the back row is shuffled</source>
        <translation>la primera fila se baraja</translation>
    </message>
</context>
<context>
    <name>GameOverDialog</name>
    <message>
        <source>game over</source>
        <translation>fin del juego</translation>
    </message>
    <message>
        <source>play again</source>
        <translation>otra partida</translation>
    </message>
    <message>
        <source>again</source>
        <translation>otra</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>récords</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menú</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>word power</source>
        <translation>léxico</translation>
    </message>
    <message>
        <source>best word · %L1</source>
        <translation>mejor palabra · %L1</translation>
    </message>
    <message>
        <source>longest word</source>
        <translation>la más larga</translation>
    </message>
    <message>
        <source>a new high score!</source>
        <translation>¡nuevo récord!</translation>
    </message>
    <message>
        <source>number %L1 in the top ten</source>
        <translation>puesto %L1 de los diez mejores</translation>
    </message>
    <message>
        <source>well played</source>
        <translation>bien jugado</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>resumen</translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>chess</source>
        <translation>ajedrez</translation>
    </message>
    <message>
        <source>hint: %1</source>
        <translation>pista: %1</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Guardada como «%1».</translation>
    </message>
</context>
<context>
    <name>GamePanel</name>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
</context>
<context>
    <name>GuideCard</name>
    <message>
        <source>diagram: %1</source>
        <translation>diagrama: %1</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>how to play</source>
        <translation>cómo jugar</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>controls</source>
        <translation>controles</translation>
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
        <translation>ventaja material de %L1</translation>
    </message>
</context>
<context>
    <name>LanguagePicker</name>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>system</source>
        <comment>the system&apos;s language</comment>
        <translation>del sistema</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>about</source>
        <translation>acerca de</translation>
    </message>
</context>
<context>
    <name>LessonBubble</name>
    <message>
        <source>swap two tiles</source>
        <translation>cambia dos fichas</translation>
    </message>
    <message>
        <source>play a word</source>
        <translation>juega una palabra</translation>
    </message>
    <message>
        <source>a bomb! slide it</source>
        <translation>¡una bomba! deslízala</translation>
    </message>
    <message>
        <source>defuse it</source>
        <translation>desactívala</translation>
    </message>
    <message>
        <source>you are ready</source>
        <translation>todo listo</translation>
    </message>
    <message>
        <source>With the cursor on the N, press Shift and the left arrow.</source>
        <translation>Con el cursor en la N, pulsa Mayús y la flecha izquierda.</translation>
    </message>
    <message>
        <source>Drag the N onto the O beside it.</source>
        <translation>Arrastra la N sobre la O de al lado.</translation>
    </message>
    <message>
        <source>Press Space on the F, go right to the N, and press Enter.</source>
        <translation>Pulsa Espacio en la F, ve a la derecha hasta la N y pulsa Intro.</translation>
    </message>
    <message>
        <source>Drag across F, U and N, and let go.</source>
        <translation>Pasa por F, U y N, y suelta. Las palabras son en inglés.</translation>
    </message>
    <message>
        <source>Common words light bombs. Carry the B four cells left with Shift and the left arrow.</source>
        <translation>Las palabras comunes encienden bombas. Lleva la B cuatro casillas con Mayús y la flecha izquierda.</translation>
    </message>
    <message>
        <source>Common words light bombs. Hold the B until it lifts, then drag it to the first O.</source>
        <translation>Las palabras comunes encienden bombas. Mantén la B hasta que se alce y llévala a la primera O.</translation>
    </message>
    <message>
        <source>Any word puts out a bomb that it contains. Play BOOM.</source>
        <translation>Toda palabra apaga las bombas que contiene. Juega BOOM.</translation>
    </message>
    <message>
        <source>Rare words and gems pay the most. Clear the tiles to reach the next level, and never let a fuse burn down.</source>
        <translation>Las palabras raras y las gemas dan más puntos. Agota las fichas para subir de nivel y vigila las mechas.</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>skip tutorial</source>
        <translation>saltar tutorial</translation>
    </message>
</context>
<context>
    <name>LevelDialog</name>
    <message>
        <source>level %1 complete</source>
        <translation>nivel %1 superado</translation>
    </message>
    <message>
        <source>You cleared the board: %L1 extra points.</source>
        <translation>Has vaciado el tablero: %L1 puntos extra.</translation>
    </message>
    <message>
        <source>The last tiles could spell nothing more.</source>
        <translation>Las últimas fichas ya no formaban palabras.</translation>
    </message>
    <message>
        <source>The rush is over.</source>
        <translation>Se acabó el sprint.</translation>
    </message>
    <message>
        <source>play level %1</source>
        <translation>jugar el nivel %1</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>words</source>
        <translation>palabras</translation>
    </message>
    <message>
        <source>best word · %L1</source>
        <translation>mejor palabra · %L1</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>resumen</translation>
    </message>
</context>
<context>
    <name>MiningMeter</name>
    <message numerus="yes">
        <source>%n game(s) still to look through</source>
        <translation>
            <numerusform>queda %n partida por examinar</numerusform>
            <numerusform>quedan %n partidas por examinar</numerusform>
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
        <translation>jugada (Nf3)</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>close</source>
        <translation>cerrar</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>moves</source>
        <translation>jugadas</translation>
    </message>
    <message>
        <source>Drag a piece, or type a move such as e4.</source>
        <translation>Arrastra una pieza o escribe una jugada, como e4.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>your name</source>
        <translation>tu nombre</translation>
    </message>
    <message>
        <source>The limit is %L1 characters.</source>
        <translation>El límite es de %L1 caracteres.</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>the bonus word: four times the points</source>
        <translation>palabra extra: puntos ×4</translation>
    </message>
    <message>
        <source>hattrick!</source>
        <translation>¡triplete!</translation>
    </message>
    <message>
        <source>third long word in a row: double</source>
        <translation>tres largas seguidas: doble</translation>
    </message>
    <message>
        <source>defused</source>
        <translation>desactivada</translation>
    </message>
    <message>
        <source>“%1” put out the bomb</source>
        <translation>«%1» apagó la bomba</translation>
    </message>
    <message>
        <source>is not in the dictionary</source>
        <translation>no está en el diccionario inglés</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>muy corta</translation>
    </message>
    <message>
        <source>a word needs three letters</source>
        <translation>hacen falta tres letras</translation>
    </message>
    <message>
        <source>not diagonally</source>
        <translation>en diagonal no</translation>
    </message>
    <message>
        <source>tiles slide along a row or a column</source>
        <translation>desliza por una fila o columna</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>play a locked tile in a word to remove it</source>
        <translation>úsala en una palabra para quitarla</translation>
    </message>
    <message>
        <source>start again</source>
        <translation>empieza de nuevo</translation>
    </message>
    <message>
        <source>a tile that you had chosen moved</source>
        <translation>se movió una ficha elegida</translation>
    </message>
    <message>
        <source>bonus word</source>
        <translation>palabra extra</translation>
    </message>
    <message>
        <source>spell “%1” for four times the points</source>
        <translation>forma «%1»: puntos ×4</translation>
    </message>
    <message>
        <source>bonus lost</source>
        <translation>extra perdida</translation>
    </message>
    <message>
        <source>the letters for “%1” are gone</source>
        <translation>ya no hay letras para «%1»</translation>
    </message>
    <message>
        <source>time ran out for “%1”</source>
        <translation>se acabó el tiempo para «%1»</translation>
    </message>
    <message>
        <source>bomb!</source>
        <translation>¡bomba!</translation>
    </message>
    <message>
        <source>a common word lit it: use its %1 in a word</source>
        <translation>por palabra común: juega su %1</translation>
    </message>
    <message>
        <source>time brought it: use its %1 in a word</source>
        <translation>llegó con el tiempo: juega su %1</translation>
    </message>
    <message>
        <source>watch out!</source>
        <translation>¡cuidado!</translation>
    </message>
    <message>
        <source>use the bomb’s %1 in a word, quickly</source>
        <translation>¡rápido! juega la %1 de la bomba</translation>
    </message>
    <message>
        <source>fizzled</source>
        <translation>se apagó</translation>
    </message>
    <message>
        <source>no fair word could reach that bomb</source>
        <translation>ninguna palabra la alcanzaba</translation>
    </message>
    <message>
        <source>boom</source>
        <translation>bum</translation>
    </message>
    <message>
        <source>a fuse burnt down</source>
        <translation>se consumió una mecha</translation>
    </message>
    <message>
        <source>rush!</source>
        <translation>¡sprint!</translation>
    </message>
    <message>
        <source>30 seconds to play what is left</source>
        <translation>30 segundos para jugar lo que queda</translation>
    </message>
    <message>
        <source>a three-letter word froze that %1</source>
        <translation>una palabra de tres letras heló la %1</translation>
    </message>
    <message>
        <source>three wrong guesses froze that %1</source>
        <translation>tres fallos helaron la %1</translation>
    </message>
    <message>
        <source>rocket!</source>
        <translation>¡cohete!</translation>
    </message>
    <message>
        <source>too many slides: two tiles changed places</source>
        <translation>mucho deslizar: dos fichas cambiadas</translation>
    </message>
    <message>
        <source>chicken!</source>
        <translation>¡gallina!</translation>
    </message>
    <message>
        <source>hit her with a tile before she lays</source>
        <translation>dale con una ficha antes de que ponga</translation>
    </message>
    <message>
        <source>shoo!</source>
        <translation>¡fuera!</translation>
    </message>
    <message>
        <source>your tile scared the chicken off</source>
        <translation>tu ficha espantó a la gallina</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>agrietada</translation>
    </message>
    <message>
        <source>an egg hit that %1: a slide would break it</source>
        <translation>huevo en la %1: si se desliza, se rompe</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>rota</translation>
    </message>
    <message>
        <source>the cracked %1 could not bear a slide</source>
        <translation>la %1 agrietada no aguantó</translation>
    </message>
    <message>
        <source>a second egg finished the %1</source>
        <translation>un segundo huevo rompió la %1</translation>
    </message>
    <message>
        <source>no hint</source>
        <translation>sin pista</translation>
    </message>
    <message>
        <source>no good word is within one slide</source>
        <translation>ninguna buena palabra a un solo paso</translation>
    </message>
</context>
<context>
    <name>OpenPage</name>
    <message>
        <source>Choose a PGN file, drop one on this window, or paste a game (PGN) or a position (FEN). You can step through it, and play on from any move.</source>
        <translation>Elige un archivo PGN, suéltalo en esta ventana o pega una partida (PGN) o una posición (FEN). Podrás recorrerla y seguir jugando desde cualquier jugada.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>You do not have permission to read this file.</source>
        <translation>No tienes permiso para leer este archivo.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a game or a position first.</source>
        <translation>No hay texto en el portapapeles. Copia antes una partida o una posición.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) so far</source>
        <translation>
            <numerusform>%Ln partida por ahora</numerusform>
            <numerusform>%Ln partidas por ahora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be read</source>
        <translation>
            <numerusform>%Ln ilegible</numerusform>
            <numerusform>%Ln ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>open pgn</source>
        <translation>abrir pgn</translation>
    </message>
    <message>
        <source>choose a file</source>
        <translation>elegir archivo</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>pegar</translation>
    </message>
    <message>
        <source>games</source>
        <translation>partidas</translation>
    </message>
</context>
<context>
    <name>OpeningFamilies</name>
    <message>
        <source>Alekhine Defence</source>
        <translation>Defensa Alekhine</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Gambito Benko</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Defensa Benoni</translation>
    </message>
    <message>
        <source>Bird Opening</source>
        <translation>Apertura Bird</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>Apertura de alfil</translation>
    </message>
    <message>
        <source>Bogo-Indian Defence</source>
        <translation>Defensa bogoindia</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambito Budapest</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Defensa Caro-Kann</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Apertura catalana</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Apertura del centro</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Defensa holandesa</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Apertura inglesa</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Cuatro caballos</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Defensa francesa</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Defensa Grünfeld</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Defensa india</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Apertura italiana</translation>
    </message>
    <message>
        <source>King&apos;s Fianchetto Opening</source>
        <translation>Fianchetto de rey</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>Gambito de rey</translation>
    </message>
    <message>
        <source>King&apos;s Indian Attack</source>
        <translation>Ataque indio de rey</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>Defensa india de rey</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>Peón de rey</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Sistema Londres</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Defensa moderna</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Defensa nimzoindia</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Ataque Nimzo-Larsen</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Defensa Nimzowitsch</translation>
    </message>
    <message>
        <source>Old Indian Defence</source>
        <translation>Defensa india antigua</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Apertura abierta</translation>
    </message>
    <message>
        <source>Petrov Defence</source>
        <translation>Defensa Petrov</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Defensa Philidor</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Defensa Pirc</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Apertura polaca</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Apertura Ponziani</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>Gambito de dama aceptado</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>Gambito de dama rehusado</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>Defensa india de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>Peón de dama</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Apertura española</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Defensa escandinava</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Semi-Slav Defence</source>
        <translation>Defensa semieslava</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Defensa siciliana</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Defensa eslava</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Tres caballos</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Ataque Torre</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Veresov Attack</source>
        <translation>Ataque Veresov</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Apertura vienesa</translation>
    </message>
</context>
<context>
    <name>OpeningName</name>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
</context>
<context>
    <name>OpponentPicker</name>
    <message>
        <source>%1, at %2 a move</source>
        <comment>an engine and a time</comment>
        <translation>%1, a %2 por jugada</translation>
    </message>
    <message>
        <source>rated about %1</source>
        <translation>Elo aproximado de %1</translation>
    </message>
</context>
<context>
    <name>OptionDialog</name>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
</context>
<context>
    <name>OptionsPage</name>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>display</source>
        <translation>pantalla</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>pantalla completa</translation>
    </message>
    <message>
        <source>reduced motion</source>
        <translation>menos animaciones</translation>
    </message>
</context>
<context>
    <name>PageHeader</name>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>previous page</source>
        <translation>página anterior</translation>
    </message>
    <message>
        <source>page %L1 of %L2</source>
        <translation>página %L1 de %L2</translation>
    </message>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>next page</source>
        <translation>página siguiente</translation>
    </message>
</context>
<context>
    <name>PauseDialog</name>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>Your run is saved. You can leave and carry on later.</source>
        <translation>Tu partida está guardada. Puedes salir y seguir más tarde.</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menú</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
</context>
<context>
    <name>PlayBoard</name>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
</context>
<context>
    <name>PlayOnDialog</name>
    <message>
        <source>play on from here</source>
        <translation>jugar desde aquí</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>single player</source>
        <translation>un jugador</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>This replaces your game in progress.</source>
        <translation>Esto sustituye tu partida en curso.</translation>
    </message>
</context>
<context>
    <name>PlayTime</name>
    <message>
        <source>time played, %1</source>
        <translation>tiempo de juego, %1</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>draw</source>
        <translation>tablas</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>pensando…</translation>
    </message>
    <message>
        <source>computer wins</source>
        <translation>gana la máquina</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máquina</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>has ganado</translation>
    </message>
    <message>
        <source>your move</source>
        <translation>te toca</translation>
    </message>
</context>
<context>
    <name>PowerChart</name>
    <message>
        <source>word power</source>
        <translation>léxico</translation>
    </message>
    <message>
        <source>Word power went from %1 on %2 to %3 on %4.</source>
        <translation>El léxico pasó de %1 el %2 a %3 el %4.</translation>
    </message>
    <message>
        <source>Finish a level to start this chart.</source>
        <translation>Termina un nivel para empezar esta gráfica.</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>word power</source>
        <translation>léxico</translation>
    </message>
    <message>
        <source>speed power</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>hattrick</source>
        <translation>triplete</translation>
    </message>
    <message>
        <source>hattrick, %1 of 3</source>
        <translation>triplete, %1 de 3</translation>
    </message>
    <message>
        <source>best %1 %L2</source>
        <translation>mejor %1 %L2</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>practice</source>
        <translation>ejercicios</translation>
    </message>
</context>
<context>
    <name>PracticeSummary</name>
    <message>
        <source>Your finished games are being searched for mistakes to learn from.</source>
        <translation>Se buscan en tus partidas terminadas errores de los que aprender.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles. Finish a game against the computer, or review any game, and come back.</source>
        <translation>Tus errores se convierten en ejercicios. Termina una partida contra la máquina, o analiza cualquiera, y vuelve.</translation>
    </message>
    <message>
        <source>Right at the first try: %L1 of %L2.</source>
        <translation>Aciertos a la primera: %L1 de %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) still due.</source>
        <translation>
            <numerusform>Queda %n ejercicio pendiente.</numerusform>
            <numerusform>Quedan %n ejercicios pendientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered every puzzle. Play a game to find more.</source>
        <translation>Dominas todos los ejercicios. Juega una partida para encontrar más.</translation>
    </message>
    <message>
        <source>The next puzzle is due %1. Play a game to find more.</source>
        <translation>El próximo ejercicio toca %1. Juega una partida para encontrar más.</translation>
    </message>
    <message>
        <source>looking for puzzles…</source>
        <translation>buscando ejercicios…</translation>
    </message>
    <message>
        <source>no puzzles yet</source>
        <translation>aún no hay ejercicios</translation>
    </message>
    <message>
        <source>round finished</source>
        <translation>ronda terminada</translation>
    </message>
    <message>
        <source>all done for now</source>
        <translation>todo hecho por ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) cannot be read.</source>
        <translation>
            <numerusform>%n ejercicio no se puede leer.</numerusform>
            <numerusform>%n ejercicios no se pueden leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>practise %L1</source>
        <translation>repasar %L1</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
</context>
<context>
    <name>PuzzleButtons</name>
    <message>
        <source>try again</source>
        <translation>reintentar</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>solución</translation>
    </message>
    <message>
        <source>show the answer</source>
        <translation>ver la solución</translation>
    </message>
    <message>
        <source>skip this</source>
        <translation>saltar</translation>
    </message>
    <message>
        <source>next puzzle</source>
        <translation>siguiente ejercicio</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>terminar</translation>
    </message>
    <message>
        <source>type a move</source>
        <translation>escribir jugada</translation>
    </message>
</context>
<context>
    <name>PuzzleCard</name>
    <message>
        <source>checking %1…</source>
        <translation>comprobando %1…</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 no vale</translation>
    </message>
    <message>
        <source>yes, %1</source>
        <translation>sí, %1</translation>
    </message>
    <message>
        <source>the answer is %1</source>
        <translation>la solución es %1</translation>
    </message>
    <message>
        <source>find a better move for white</source>
        <translation>busca algo mejor con blancas</translation>
    </message>
    <message>
        <source>find a better move for black</source>
        <translation>busca algo mejor con negras</translation>
    </message>
    <message>
        <source>It is about as good as %1.</source>
        <translation>Es más o menos tan buena como %1.</translation>
    </message>
    <message>
        <source>You had played %1.</source>
        <translation>Habías jugado %1.</translation>
    </message>
    <message>
        <source>In your game you played %1, shown by the thin arrow.</source>
        <translation>En tu partida jugaste %1, que marca la flecha fina.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>That is what you played in the game.</source>
        <translation>Es lo que jugaste en la partida.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Hay una jugada mejor.</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>mastered: it will not come back</source>
        <translation>dominado: ya no volverá</translation>
    </message>
    <message>
        <source>%L1 of %L2 towards mastery</source>
        <translation>%L1 de %L2 para dominarlo</translation>
    </message>
    <message>
        <source>comes back %1</source>
        <translation>vuelve %1</translation>
    </message>
</context>
<context>
    <name>PuzzleSide</name>
    <message>
        <source>you have white</source>
        <translation>llevas blancas</translation>
    </message>
    <message>
        <source>you have black</source>
        <translation>llevas negras</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>%L1 of %L2</source>
        <comment>a puzzle&apos;s place in the round</comment>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>RatingSheet</name>
    <message>
        <source>give or take %1</source>
        <translation>con un margen de %1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>rated games</source>
        <translation>partidas puntuadas</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Finish a game against the computer to get a rating.</source>
        <translation>Termina una partida contra la máquina para tener un Elo.</translation>
    </message>
    <message numerus="yes">
        <source>Over %n game(s), your rating went from %1 to %2. Its lowest was %3, and its highest %4.</source>
        <translation>
            <numerusform>En %n partida, tu Elo pasó de %1 a %2. El mínimo fue %3 y el máximo, %4.</numerusform>
            <numerusform>En %n partidas, tu Elo pasó de %1 a %2. El mínimo fue %3 y el máximo, %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>An estimate from your games against the levels and “match me”, which plays at this rating. Assisted wins and draws, and other engines, do not count.</source>
        <translation>Se estima con tus partidas contra los niveles y «a mi nivel», que juega con este Elo. No cuentan las victorias ni las tablas con ayuda, ni otros motores.</translation>
    </message>
</context>
<context>
    <name>RecapBoard</name>
    <message>
        <source>“%1” starts in column %2, row %3</source>
        <translation>«%1» empieza en la columna %2, fila %3</translation>
    </message>
    <message>
        <source>after a slide from column %1, row %2 to column %3, row %4</source>
        <translation>tras deslizar de la columna %1, fila %2 a la columna %3, fila %4</translation>
    </message>
</context>
<context>
    <name>RecapPage</name>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>ver</translation>
    </message>
    <message>
        <source>save the replay</source>
        <translation>guardar repetición</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>no vistas</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugadas</translation>
    </message>
    <message>
        <source>Looking through every board…</source>
        <translation>Revisando cada tablero…</translation>
    </message>
    <message>
        <source>You missed nothing.</source>
        <translation>No se te escapó nada.</translation>
    </message>
    <message>
        <source>No word was played. See “missed” for what was there.</source>
        <translation>No se jugó ninguna palabra. Mira en «no vistas» las que había.</translation>
    </message>
</context>
<context>
    <name>RecapRow</name>
    <message>
        <source>%1, score %L2</source>
        <translation>%1, puntuación %L2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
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
        <translation>últimas partidas</translation>
    </message>
    <message>
        <source>no games yet</source>
        <translation>aún no hay partidas</translation>
    </message>
    <message>
        <source>Finish a game, and it waits here to be reviewed. To review a game from elsewhere, choose open pgn.</source>
        <translation>Termina una partida y podrás analizarla aquí. Para analizar una de otro sitio, elige «abrir pgn».</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>draw</source>
        <translation>tablas</translation>
    </message>
    <message>
        <source>you won</source>
        <translation>ganaste</translation>
    </message>
    <message>
        <source>you lost</source>
        <translation>perdiste</translation>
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
        <translation>Pasa por tres fichas o más para jugar una palabra inglesa. Arrastra una ficha sobre su vecina para cambiarlas, o mantenla para llevarla más lejos. Las palabras raras dan más puntos.</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>records</source>
        <translation>historial</translation>
    </message>
    <message>
        <source>career</source>
        <translation>trayectoria</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>bests</source>
        <translation>mejores marcas</translation>
    </message>
    <message>
        <source>No games yet. Finish a single player game to start your record, and win it for your first trophy.</source>
        <translation>Aún no hay partidas. Termina una de un jugador para abrir tu historial, y gánala para lograr tu primer trofeo.</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganadas</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdidas</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>tablas</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) could not be read: kept, but not counted.</source>
        <translation>
            <numerusform>%n resultado ilegible: se conserva, pero no cuenta.</numerusform>
            <numerusform>%n resultados ilegibles: se conservan, pero no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single player game from the starting position counts once, at the lowest level it was played at. A hint or an undo makes a win assisted.</source>
        <translation>Una partida de un jugador desde la posición inicial cuenta una vez, en el nivel más bajo en que se jugó. Si pides pista o deshaces, la victoria es con ayuda.</translation>
    </message>
    <message>
        <source>all levels</source>
        <translation>todos los niveles</translation>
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
        <translation>pista</translation>
    </message>
    <message>
        <source>end level</source>
        <translation>acabar nivel</translation>
    </message>
    <message>
        <source>possible with 20 tiles or fewer</source>
        <translation>posible con 20 fichas o menos</translation>
    </message>
</context>
<context>
    <name>ReplayActions</name>
    <message>
        <source>save the replay</source>
        <translation>guardar repetición</translation>
    </message>
    <message>
        <source>The replay is saved.</source>
        <translation>La repetición se ha guardado.</translation>
    </message>
    <message>
        <source>The replay could not be saved: %1</source>
        <translation>No se pudo guardar la repetición: %1</translation>
    </message>
</context>
<context>
    <name>ReplayCard</name>
    <message>
        <source>classic</source>
        <translation>clásico</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>diario</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>tranquilo</translation>
    </message>
    <message>
        <source>%1 · score checked</source>
        <translation>%1 · puntuación comprobada</translation>
    </message>
    <message>
        <source>%1 · last run</source>
        <translation>%1 · última partida</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>ver</translation>
    </message>
    <message>
        <source>recap</source>
        <translation>resumen</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
</context>
<context>
    <name>ReplayStatus</name>
    <message>
        <source>Checking every move…</source>
        <translation>Comprobando cada jugada…</translation>
    </message>
    <message>
        <source>This file does not exist, or you may not read it.</source>
        <translation>Este archivo no existe o no tienes permiso para leerlo.</translation>
    </message>
    <message>
        <source>The beginning of this run was not recorded, so it cannot be shown again. Your next run will be.</source>
        <translation>El comienzo de esta partida no se grabó, así que no se puede volver a ver. La próxima sí se grabará.</translation>
    </message>
    <message>
        <source>This file is not a replay, or it has been cut short or altered.</source>
        <translation>Este archivo no es una repetición, o está cortado o alterado.</translation>
    </message>
    <message>
        <source>This file is too large to be a replay.</source>
        <translation>Este archivo es demasiado grande para ser una repetición.</translation>
    </message>
    <message>
        <source>This run was played under another version of the rules, so it cannot be shown again here.</source>
        <translation>Esta partida se jugó con otra versión de las reglas, así que no se puede ver aquí.</translation>
    </message>
    <message>
        <source>This run was played with another word list, so it cannot be shown again here.</source>
        <translation>Esta partida se jugó con otra lista de palabras, así que no se puede ver aquí.</translation>
    </message>
    <message>
        <source>This replay has been altered: its moves do not give the result that it claims.</source>
        <translation>Esta repetición está alterada: sus jugadas no dan el resultado que indica.</translation>
    </message>
</context>
<context>
    <name>ReplaysPage</name>
    <message>
        <source>replays</source>
        <translation>repeticiones</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>abrir un archivo</translation>
    </message>
    <message>
        <source>Finish a run, and you can watch it again here. Or open a replay that someone sent you, to check its score and see how they played.</source>
        <translation>Termina una partida y podrás volver a verla aquí. O abre una repetición que te hayan enviado, para comprobar su puntuación y ver cómo se jugó.</translation>
    </message>
    <message>
        <source>choose a file</source>
        <translation>elegir archivo</translation>
    </message>
</context>
<context>
    <name>ResultDialog</name>
    <message>
        <source>draw</source>
        <translation>tablas</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>has ganado</translation>
    </message>
    <message>
        <source>the computer wins</source>
        <translation>gana la máquina</translation>
    </message>
    <message>
        <source>play again</source>
        <translation>otra partida</translation>
    </message>
    <message>
        <source>menu</source>
        <translation>menú</translation>
    </message>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
    <message>
        <source>look at the board</source>
        <translation>ver el tablero</translation>
    </message>
    <message>
        <source>share</source>
        <translation>compartir</translation>
    </message>
    <message>
        <source>review the game</source>
        <translation>analizar la partida</translation>
    </message>
</context>
<context>
    <name>ResultsCard</name>
    <message>
        <source>won</source>
        <translation>gan.</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perd.</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>tablas</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>aún sin jugar</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <comment>two counts</comment>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted win(s)</source>
        <translation>
            <numerusform>%n victoria con ayuda</numerusform>
            <numerusform>%n victorias con ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%1: won %L2, lost %L3, drawn %L4</source>
        <translation>%1: ganadas %L2, perdidas %L3, tablas %L4</translation>
    </message>
</context>
<context>
    <name>ResumeDialog</name>
    <message>
        <source>game in progress</source>
        <translation>partida en curso</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>A new game replaces this one.</source>
        <translation>Una partida nueva sustituye a esta.</translation>
    </message>
</context>
<context>
    <name>ReviewButtons</name>
    <message>
        <source>previous mistake</source>
        <translation>error anterior</translation>
    </message>
    <message>
        <source>previous move</source>
        <translation>jugada anterior</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>girar</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>jugada siguiente</translation>
    </message>
    <message>
        <source>next mistake</source>
        <translation>error siguiente</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>nothing to practise</source>
        <translation>nada que repasar</translation>
    </message>
    <message>
        <source>practise mistakes</source>
        <translation>repasar errores</translation>
    </message>
    <message numerus="yes">
        <source>practise %n mistake(s)</source>
        <translation>
            <numerusform>repasar %n error</numerusform>
            <numerusform>repasar %n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>practise</source>
        <translation>repasar</translation>
    </message>
    <message>
        <source>practise %L1</source>
        <translation>repasar %L1</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exportar pgn</translation>
    </message>
</context>
<context>
    <name>ReviewCard</name>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máquina</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a player, and their mistakes</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no mistakes</source>
        <translation>sin errores</translation>
    </message>
    <message>
        <source>Every move is being checked. You can step through the game meanwhile.</source>
        <translation>Se están comprobando las jugadas. Mientras, puedes recorrer la partida.</translation>
    </message>
    <message>
        <source>Little is lost by this move.</source>
        <translation>Esta jugada pierde poco.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>No se encontró una jugada mejor.</translation>
    </message>
    <message>
        <source>reviewing…</source>
        <translation>analizando…</translation>
    </message>
    <message>
        <source>the game in brief</source>
        <translation>la partida en resumen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>evaluation %1</source>
        <translation>evaluación %1</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>review</source>
        <translation>análisis</translation>
    </message>
    <message>
        <source>The review is ready.</source>
        <translation>El análisis está listo.</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exportar pgn</translation>
    </message>
    <message>
        <source>With marks, comments and better lines.</source>
        <translation>Con signos, comentarios en inglés y variantes mejores.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>girar</translation>
    </message>
    <message>
        <source>export pgn</source>
        <translation>exportar pgn</translation>
    </message>
</context>
<context>
    <name>RuleBombs</name>
    <message>
        <source>bombs</source>
        <translation>bombas</translation>
    </message>
    <message>
        <source>A bomb burns for 30 seconds. If it goes off, your run is over. Play its letter in any word to put it out.</source>
        <translation>Una bomba arde 30 segundos. Si estalla, se acaba la partida. Usa su letra en una palabra para apagarla.</translation>
    </message>
    <message>
        <source>Very common words attract bombs, and later levels bring more.</source>
        <translation>Las palabras muy comunes atraen bombas, y los niveles altos traen más.</translation>
    </message>
</context>
<context>
    <name>RuleBonus</name>
    <message>
        <source>bonus word and hattrick</source>
        <translation>palabra extra y triplete</translation>
    </message>
    <message>
        <source>Now and then a bonus word is offered. Its letters are on the board: line them up in time for four times the points.</source>
        <translation>A veces se ofrece una palabra extra. Sus letras están en el tablero: alinéalas a tiempo y vale el cuádruple.</translation>
    </message>
    <message>
        <source>Three words in a row of five letters or more make a hattrick. The third pays double.</source>
        <translation>Tres palabras seguidas de cinco letras o más son un triplete. La tercera vale doble.</translation>
    </message>
    <message>
        <source>bonus word ×4</source>
        <translation>palabra extra ×4</translation>
    </message>
    <message>
        <source>hattrick ×2</source>
        <translation>triplete ×2</translation>
    </message>
</context>
<context>
    <name>RuleChicken</name>
    <message>
        <source>the chicken</source>
        <translation>la gallina</translation>
    </message>
    <message>
        <source>She may lay an egg that cracks a tile. Scare her off with a slide through her cell, or a word below her.</source>
        <translation>Puede poner un huevo que agrieta una ficha. Espántala deslizando por su casilla, o con una palabra debajo.</translation>
    </message>
    <message>
        <source>A cracked tile still plays in a word. A slide or a second egg breaks it, for no points.</source>
        <translation>Una ficha agrietada aún sirve. Deslizarla o un segundo huevo la rompe, sin puntos.</translation>
    </message>
</context>
<context>
    <name>RuleGestures</name>
    <message>
        <source>gestures</source>
        <translation>gestos</translation>
    </message>
    <message>
        <source>Swipe across a word to play it, or tap its tiles and the last one again.</source>
        <translation>Pasa por una palabra para jugarla, o toca sus fichas y otra vez la última.</translation>
    </message>
    <message>
        <source>Drag a tile onto its neighbour to swap the two.</source>
        <translation>Arrastra una ficha sobre su vecina para cambiarlas.</translation>
    </message>
    <message>
        <source>Hold a tile until it lifts, then slide it along its row or column. The right mouse button lifts it at once.</source>
        <translation>Mantén una ficha hasta que se alce y deslízala por su fila o columna. El botón derecho la alza al instante.</translation>
    </message>
</context>
<context>
    <name>RuleKeyboard</name>
    <message>
        <source>keyboard</source>
        <translation>teclado</translation>
    </message>
    <message>
        <source>The arrows move the cursor. Space starts a word, the arrows stretch it, and Enter plays it.</source>
        <translation>Las flechas mueven el cursor. Espacio inicia una palabra, las flechas la alargan e Intro la juega.</translation>
    </message>
    <message>
        <source>Shift and an arrow slide the tile under the cursor. Escape drops the word, or pauses.</source>
        <translation>Mayús y una flecha deslizan la ficha del cursor. Esc suelta la palabra, o pausa.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>With a screen reader, R reads the row, C the column and S the status.</source>
        <translation>Con un lector de pantalla, R lee la fila, C la columna y S el estado.</translation>
    </message>
</context>
<context>
    <name>RuleLevels</name>
    <message>
        <source>levels and rush</source>
        <translation>niveles y sprint</translation>
    </message>
    <message>
        <source>New tiles drop in until the level runs out of them. Clear every tile for 1,000 extra points.</source>
        <translation>Caen fichas nuevas hasta que el nivel las agota. Quítalas todas y gana 1000 puntos extra.</translation>
    </message>
    <message>
        <source>When few words are left, rush begins: 30 seconds to play what you can. Then comes the next level.</source>
        <translation>Cuando quedan pocas palabras empieza el sprint: 30 segundos para jugar lo que puedas. Luego, otro nivel.</translation>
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
        <translation>candados</translation>
    </message>
    <message>
        <source>A three-letter word may freeze a tile, and so does a string of wrong guesses.</source>
        <translation>Una palabra de tres letras puede helar una ficha, y también varios fallos seguidos.</translation>
    </message>
    <message>
        <source>You cannot move a locked tile or slide another past it, but you can play it in a word. Rush opens every lock.</source>
        <translation>Una ficha bloqueada no se mueve ni deja pasar a otra, pero sirve en una palabra. El sprint abre todos los candados.</translation>
    </message>
</context>
<context>
    <name>RuleRocket</name>
    <message>
        <source>the rocket</source>
        <translation>el cohete</translation>
    </message>
    <message>
        <source>The archer counts your swaps and slides. After seven, each one may set off a rocket.</source>
        <translation>El arquero cuenta las veces que mueves fichas. Pasadas siete, cada una puede lanzar un cohete.</translation>
    </message>
    <message>
        <source>It makes two tiles change places, and then the count starts again.</source>
        <translation>El cohete intercambia dos fichas, y la cuenta vuelve a empezar.</translation>
    </message>
</context>
<context>
    <name>RuleScore</name>
    <message>
        <source>score and gems</source>
        <translation>puntos y gemas</translation>
    </message>
    <message>
        <source>Add up the letters. A gem multiplies the letter on its cell, and stays put when tiles move.</source>
        <translation>Suma las letras. Una gema multiplica la letra de su casilla, y no se mueve con las fichas.</translation>
    </message>
    <message>
        <source>Then multiply by the word&apos;s quality, from 1 to 5. The rarer the word, the more it pays.</source>
        <translation>Luego multiplica por la calidad de la palabra, de 1 a 5. Cuanto más rara, más vale.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>words</source>
        <translation>palabras</translation>
    </message>
    <message>
        <source>Find a word of three to seven letters in a row or a column. It can read in either direction.</source>
        <translation>Busca una palabra inglesa de tres a siete letras en una fila o columna. Vale en los dos sentidos.</translation>
    </message>
    <message>
        <source>Play it, and its tiles leave while those above fall. Nothing in line? Move tiles to make a word.</source>
        <translation>Al jugarla, sus fichas se van y caen las de arriba. ¿No ves ninguna? Mueve fichas para formarla.</translation>
    </message>
</context>
<context>
    <name>RulesGuide</name>
    <message>
        <source>the aim</source>
        <translation>el objetivo</translation>
    </message>
    <message>
        <source>Trap the other king. White starts, then you take turns to move one piece. Land on an enemy piece to capture it. In these pictures, dots show where the chosen piece may go, and frames what it may take.</source>
        <translation>Atrapa al rey rival. Empiezan las blancas, y cada bando mueve una pieza por turno. Ocupa la casilla de una pieza enemiga para capturarla. En estos dibujos, los puntos indican adónde puede ir la pieza elegida, y los marcos, qué puede capturar.</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>el rey</translation>
    </message>
    <message>
        <source>One square in any direction, but never onto a square that the enemy attacks.</source>
        <translation>Una casilla en cualquier dirección, pero nunca a una que ataque el rival.</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la dama</translation>
    </message>
    <message>
        <source>Any distance along a rank, a file or a diagonal, until something is in her way. She is worth about nine pawns.</source>
        <translation>Cualquier distancia por una fila, columna o diagonal, hasta topar con algo. Vale unos nueve peones.</translation>
    </message>
    <message>
        <source>the rook</source>
        <translation>la torre</translation>
    </message>
    <message>
        <source>Any distance along a rank or a file, until something is in its way. It is worth about five pawns.</source>
        <translation>Cualquier distancia por una fila o columna, hasta topar con algo. Vale unos cinco peones.</translation>
    </message>
    <message>
        <source>the bishop</source>
        <translation>el alfil</translation>
    </message>
    <message>
        <source>Any distance along a diagonal, until something is in its way, so it keeps to one colour all game. It is worth about three pawns.</source>
        <translation>Cualquier distancia por una diagonal, hasta topar con algo, así que nunca cambia de color. Vale unos tres peones.</translation>
    </message>
    <message>
        <source>the knight</source>
        <translation>el caballo</translation>
    </message>
    <message>
        <source>Two squares in a straight line, then one to the side. It jumps over whatever stands between. It is worth about three pawns.</source>
        <translation>Dos casillas en línea recta y una hacia un lado. Salta lo que haya en medio. Vale unos tres peones.</translation>
    </message>
    <message>
        <source>the pawn</source>
        <translation>el peón</translation>
    </message>
    <message>
        <source>One square straight ahead, or two on its first move, if the way is clear. It captures differently: one square diagonally forward. It never goes back.</source>
        <translation>Una casilla hacia delante, o dos en su primera jugada, si el paso está libre. Captura de otro modo: una casilla en diagonal hacia delante. Nunca retrocede.</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>A king under attack is in check, and must get out at once: step aside, block the attack, or capture the attacker. No move may leave your own king in check.</source>
        <translation>Un rey atacado está en jaque y debe librarse de inmediato: apartándose, tapando el ataque o capturando al atacante. Ninguna jugada puede dejar en jaque a tu propio rey.</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>Check with no way out wins the game. Here the rook attacks the king, and his own pawns shut him in.</source>
        <translation>Un jaque sin salida gana la partida. Aquí la torre ataca al rey, y sus propios peones lo encierran.</translation>
    </message>
    <message>
        <source>promotion</source>
        <translation>la coronación</translation>
    </message>
    <message>
        <source>A pawn that reaches the far rank becomes a queen, rook, bishop or knight. Move it on the board and it becomes a queen. For another piece, type the move: e8=N makes a knight.</source>
        <translation>Un peón que llega a la última fila se convierte en dama, torre, alfil o caballo. Si lo mueves en el tablero, será dama. Para otra pieza, escribe la jugada: e8=N da un caballo.</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>el enroque</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, and the rook hops to his other side. Neither may have moved before, and the squares between them must be empty. The king may not be in check, cross an attacked square or land on one.</source>
        <translation>El rey va dos casillas hacia una torre, y esta salta a su otro lado. Ninguno puede haberse movido antes, y las casillas entre ambos deben estar vacías. El rey no puede estar en jaque, ni cruzar una casilla atacada, ni acabar en una.</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>captura al paso</translation>
    </message>
    <message>
        <source>When an enemy pawn goes two squares and lands beside yours, you may capture it as if it had gone only one. The chance lasts for that move alone.</source>
        <translation>Si un peón rival avanza dos casillas y queda junto al tuyo, puedes capturarlo como si solo hubiera avanzado una. Solo vale en esa jugada.</translation>
    </message>
    <message>
        <source>draw by stalemate</source>
        <translation>tablas por ahogado</translation>
    </message>
    <message>
        <source>If the side to move is not in check and has no legal move, nobody wins. Here it is Black’s turn, and every square beside the king is attacked.</source>
        <translation>Si el bando al que le toca no está en jaque y no tiene jugada legal, nadie gana. Aquí juegan las negras, y todas las casillas junto al rey están atacadas.</translation>
    </message>
    <message>
        <source>draw by too few pieces</source>
        <translation>tablas por falta de material</translation>
    </message>
    <message>
        <source>The game is drawn when nobody could ever mate: with bare kings, with just one knight, or with only bishops that all stand on one colour.</source>
        <translation>Son tablas cuando nadie puede dar mate: con los reyes solos, con un único caballo, o solo con alfiles que van por el mismo color.</translation>
    </message>
    <message>
        <source>draw by repetition</source>
        <translation>tablas por repetición</translation>
    </message>
    <message>
        <source>The third time that a position comes up, with the same side to move and the same moves possible, the game is drawn. Endless checks, like this queen’s, can save a lost game.</source>
        <translation>La tercera vez que se da una posición, con el mismo turno y las mismas jugadas posibles, son tablas. Un jaque perpetuo, como el de esta dama, puede salvar una partida perdida.</translation>
    </message>
    <message>
        <source>draw by fifty moves</source>
        <translation>regla de las 50 jugadas</translation>
    </message>
    <message>
        <source>When each side has made fifty moves in a row with no capture and no pawn move, the game is drawn, unless the last of them is checkmate.</source>
        <translation>Si cada bando hace cincuenta jugadas seguidas sin capturas ni movimientos de peón, son tablas, salvo que la última dé jaque mate.</translation>
    </message>
    <message>
        <source>agreeing and resigning</source>
        <translation>acuerdo y abandono</translation>
    </message>
    <message>
        <source>The players may agree to a draw, and either may resign, which loses the game. Both are in the game menu.</source>
        <translation>Los jugadores pueden acordar tablas, y cualquiera puede abandonar, con lo que pierde. Ambas opciones están en el menú de partida.</translation>
    </message>
    <message>
        <source>clocks</source>
        <translation>relojes</translation>
    </message>
    <message>
        <source>With clocks, your time runs on your turn, and each move may add an increment. Run out and you lose, unless the other side could never mate: that is a draw. Clocks start with the first move, and stop while a menu is open or you are away.</source>
        <translation>Con relojes, tu tiempo corre en tu turno, y cada jugada puede sumar un incremento. Si se agota, pierdes, salvo que el otro bando no pueda dar mate: entonces son tablas. Los relojes arrancan con la primera jugada y se paran si abres un menú o te ausentas.</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>The back row is shuffled, the same way for both sides. To castle, move the king onto its rook: the two land where they would in the usual game. Turn it on for a new game, or with reset.</source>
        <translation>La primera fila se baraja, igual para los dos bandos. Para enrocar, lleva el rey sobre su torre: ambos acaban donde lo harían en el juego normal. Actívalo en una partida nueva o al reiniciar.</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>two player</source>
        <translation>dos jugadores</translation>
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
        <translation>guardar partida</translation>
    </message>
    <message>
        <source>Name it, to find it again in saves.</source>
        <translation>Ponle un nombre para encontrarla en «guardadas».</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>name of the save</source>
        <translation>nombre de la partida</translation>
    </message>
    <message>
        <source>overwrite?</source>
        <translation>¿sustituir?</translation>
    </message>
    <message>
        <source>There is already a save named “%1”. This game replaces it.</source>
        <translation>Ya hay una partida llamada «%1». Esta la sustituirá.</translation>
    </message>
    <message>
        <source>overwrite</source>
        <translation>sustituir</translation>
    </message>
    <message>
        <source>rename</source>
        <translation>cambiar</translation>
    </message>
</context>
<context>
    <name>SaveRow</name>
    <message>
        <source>autosave</source>
        <translation>autoguardado</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>two player</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>white vs %1</source>
        <translation>blancas · %1</translation>
    </message>
    <message>
        <source>black vs %1</source>
        <translation>negras · %1</translation>
    </message>
    <message>
        <source>%1 · move %L2</source>
        <translation>%1 · jugada&#xa0;%L2</translation>
    </message>
    <message>
        <source>damaged, or from a newer version</source>
        <translation>dañada, o de una versión más reciente</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>borrar %1</translation>
    </message>
</context>
<context>
    <name>SavesPage</name>
    <message>
        <source>This save is damaged, or from a newer version of Parlor. It is kept as it is.</source>
        <translation>Esta partida está dañada o es de una versión más reciente de Parlor. Se conserva tal cual.</translation>
    </message>
    <message>
        <source>This game in progress is discarded.</source>
        <translation>Se descartará esta partida en curso.</translation>
    </message>
    <message>
        <source>The save “%1” is deleted for good.</source>
        <translation>La partida «%1» se borrará para siempre.</translation>
    </message>
    <message>
        <source>“%1” leaves this list. As it could not be read, its data is set aside, not destroyed.</source>
        <translation>«%1» sale de esta lista. Como no se pudo leer, sus datos se apartan, sin destruirlos.</translation>
    </message>
    <message>
        <source>saves</source>
        <translation>guardadas</translation>
    </message>
    <message>
        <source>no saves yet</source>
        <translation>nada guardado aún</translation>
    </message>
    <message>
        <source>Start a game, open its menu and choose save. A game in progress is also kept here by itself.</source>
        <translation>Empieza una partida, abre su menú y elige «guardar». La partida en curso también se guarda aquí sola.</translation>
    </message>
    <message>
        <source>load this save?</source>
        <translation>¿cargar esta partida?</translation>
    </message>
    <message>
        <source>It replaces your game in progress. To keep that one too, resume it and save it first.</source>
        <translation>Sustituye tu partida en curso. Para conservarla también, continúala y guárdala antes.</translation>
    </message>
    <message>
        <source>load</source>
        <translation>cargar</translation>
    </message>
    <message>
        <source>delete?</source>
        <translation>¿borrar?</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>borrar</translation>
    </message>
</context>
<context>
    <name>ScoreHeader</name>
    <message>
        <source>watch out! %1 s</source>
        <translation>¡cuidado! %1&#xa0;s</translation>
    </message>
    <message>
        <source>rush · %1 s</source>
        <translation>sprint · %1&#xa0;s</translation>
    </message>
    <message>
        <source>bomb · %1 s</source>
        <translation>bomba · %1&#xa0;s</translation>
    </message>
    <message numerus="yes">
        <source>%n slide(s) · rocket armed</source>
        <translation>
            <numerusform>%n movida · cohete listo</numerusform>
            <numerusform>%n movidas · cohete listo</numerusform>
        </translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>score %L1</source>
        <translation>puntos: %L1</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>tiempo %1</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) left</source>
        <translation>
            <numerusform>queda %n ficha</numerusform>
            <numerusform>quedan %n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>player</source>
        <translation>jugador</translation>
    </message>
    <message>
        <source>number %L1, %3, score %L2</source>
        <translation>puesto %L1, %3, puntos: %L2</translation>
    </message>
    <message>
        <source>latest entry</source>
        <translation>última entrada</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%1 · word power %2</source>
        <translation>%1 · léxico %2</translation>
    </message>
    <message>
        <source>level %1 · %2</source>
        <translation>nivel %1 · %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>scores</source>
        <translation>récords</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>volver al menú</translation>
    </message>
    <message>
        <source>change name</source>
        <translation>cambiar nombre</translation>
    </message>
    <message>
        <source>Your earlier scores could not be read, and have been set aside: %1</source>
        <translation>Tus récords anteriores no se pudieron leer y se han apartado. Detalle en inglés: %1</translation>
    </message>
    <message>
        <source>the crown is waiting</source>
        <translation>la corona te espera</translation>
    </message>
    <message>
        <source>For your latest score, and the ones to come.</source>
        <translation>Para tu última puntuación y las que vengan.</translation>
    </message>
    <message>
        <source>save</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>clásico</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>diario</translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>tranquilo</translation>
    </message>
    <message>
        <source>Finish a run of this kind. Your ten best are kept here.</source>
        <translation>Termina una partida de este tipo. Aquí se guardan tus diez mejores.</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>new game</source>
        <translation>nueva partida</translation>
    </message>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>play as</source>
        <translation>juegas con</translation>
    </message>
    <message>
        <source>opponent</source>
        <translation>rival</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>share</source>
        <translation>compartir</translation>
    </message>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>copy the game (PGN)</source>
        <translation>copiar la partida (PGN)</translation>
    </message>
    <message>
        <source>The game is on the clipboard.</source>
        <translation>La partida está en el portapapeles.</translation>
    </message>
    <message>
        <source>copy the position (FEN)</source>
        <translation>copiar la posición (FEN)</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La posición está en el portapapeles.</translation>
    </message>
    <message>
        <source>save as a PGN file</source>
        <translation>guardar como PGN</translation>
    </message>
    <message>
        <source>save as</source>
        <translation>guardar como</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>The file could not be saved: %1</source>
        <translation>No se pudo guardar el archivo; prueba en otra carpeta. Detalle: %1</translation>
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
        <translation>pendientes</translation>
    </message>
    <message>
        <source>for later</source>
        <translation>para después</translation>
    </message>
    <message>
        <source>mastered</source>
        <translation>dominados</translation>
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
        <translation>%1, columna %2, fila %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>gem times %1</source>
        <translation>gema por %1</translation>
    </message>
    <message>
        <source>bomb</source>
        <translation>bomba</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>cracked</source>
        <translation>agrietada</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
    <message>
        <source>hidden tile</source>
        <translation>ficha oculta</translation>
    </message>
</context>
<context>
    <name>StepField</name>
    <message>
        <source>less: %1</source>
        <translation>menos: %1</translation>
    </message>
    <message>
        <source>more: %1</source>
        <translation>más: %1</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>previous move</source>
        <translation>jugada anterior</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>jugada siguiente</translation>
    </message>
    <message>
        <source>end</source>
        <translation>final</translation>
    </message>
</context>
<context>
    <name>StorageNotice</name>
    <message>
        <source>The disk is full, so nothing is being saved. You can play on; saving resumes when there is room.</source>
        <translation>El disco está lleno y no se guarda nada. Puedes seguir jugando; se volverá a guardar cuando haya espacio.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to, so nothing is being saved. You can play on; saving resumes when it can.</source>
        <translation>No se puede escribir en la carpeta de datos y no se guarda nada. Puedes seguir jugando; se volverá a guardar cuando se pueda.</translation>
    </message>
    <message>
        <source>The disk reported an error, so nothing is being saved. You can play on; saving resumes when it can.</source>
        <translation>El disco dio un error y no se guarda nada. Puedes seguir jugando; se volverá a guardar cuando se pueda.</translation>
    </message>
    <message>
        <source>Saving works again. Everything is saved.</source>
        <translation>Ya se puede guardar de nuevo. Todo está guardado.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the last good backup was restored. The damaged file is kept in the data folder.</source>
        <translation>Tus partidas estaban dañadas y se restauró la última copia buena. El archivo dañado sigue en la carpeta de datos.</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no backup, so Parlor starts afresh. The damaged file is kept in the data folder.</source>
        <translation>Tus partidas estaban dañadas y no había copia, así que Parlor empieza de cero. El archivo dañado sigue en la carpeta de datos.</translation>
    </message>
    <message>
        <source>Your saved games are from a newer version of Parlor and are left untouched. Nothing is saved until you update.</source>
        <translation>Tus partidas son de una versión más reciente de Parlor y quedan intactas. No se guardará nada hasta que actualices.</translation>
    </message>
    <message>
        <source>Parlor is already open. Games in this window are not saved, so that they cannot overwrite the others.</source>
        <translation>Parlor ya está abierto. Las partidas de esta ventana no se guardan, para no sobrescribir las otras.</translation>
    </message>
    <message>
        <source>Your saved games could not be read, and are left untouched. Nothing is saved until you open Parlor again.</source>
        <translation>Tus partidas no se pudieron leer y quedan intactas. No se guarda nada hasta que vuelvas a abrir Parlor.</translation>
    </message>
    <message>
        <source>The file of your saved games was damaged, and has been written again. The damaged file is kept in the data folder.</source>
        <translation>El archivo de tus partidas estaba dañado y se escribió de nuevo. El archivo dañado sigue en la carpeta de datos.</translation>
    </message>
</context>
<context>
    <name>TableNotices</name>
    <message>
        <source>%1 has not been chosen on this computer.</source>
        <translation>%1 no se ha elegido en este equipo.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>No se pudo iniciar %1.</translation>
    </message>
    <message>
        <source>%1 does not play Chess960.</source>
        <translation>%1 no juega al Ajedrez 960.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 no responde.</translation>
    </message>
    <message>
        <source>%1 made an illegal move.</source>
        <translation>%1 hizo una jugada ilegal.</translation>
    </message>
    <message>
        <source>%1 stopped unexpectedly.</source>
        <translation>%1 se cerró de forma inesperada.</translation>
    </message>
    <message>
        <source>The computer declines. It will not agree to a draw until after move %L1.</source>
        <translation>La máquina dice que no. No acepta tablas hasta pasada la jugada %L1.</translation>
    </message>
    <message>
        <source>The computer declines. It thinks that it is ahead.</source>
        <translation>La máquina dice que no. Cree que lleva ventaja.</translation>
    </message>
    <message>
        <source>To castle, move the king onto its rook.</source>
        <translation>Para enrocar, lleva el rey sobre su torre.</translation>
    </message>
    <message>
        <source>The game goes on against the built-in player, at %1.</source>
        <comment>a level</comment>
        <translation>La partida sigue contra la máquina, en el nivel %1.</translation>
    </message>
</context>
<context>
    <name>ThemePicker</name>
    <message>
        <source>wood</source>
        <translation>madera</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>metal</translation>
    </message>
</context>
<context>
    <name>TitlePage</name>
    <message>
        <source>chess</source>
        <translation>ajedrez</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>continuar</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>TrophyTile</name>
    <message>
        <source>not yet won</source>
        <translation>aún sin ganar</translation>
    </message>
    <message>
        <source>bronze</source>
        <translation>bronce</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>plata</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballero negro</translation>
    </message>
    <message>
        <source>on a roll</source>
        <translation>en racha</translation>
    </message>
    <message>
        <source>quick mate</source>
        <translation>mate rápido</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>veterano</translation>
    </message>
    <message>
        <source>beat %1</source>
        <comment>a level</comment>
        <translation>vence: %1</translation>
    </message>
    <message numerus="yes">
        <source>win %n game(s) as black</source>
        <translation>
            <numerusform>gana %n partida con negras</numerusform>
            <numerusform>gana %n partidas con negras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>win %n game(s) in a row</source>
        <translation>
            <numerusform>gana %n partida seguida</numerusform>
            <numerusform>gana %n partidas seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>mate by move %L1, unassisted</source>
        <translation>da mate en %L1 jugadas o menos, sin ayuda</translation>
    </message>
    <message numerus="yes">
        <source>finish %n game(s)</source>
        <translation>
            <numerusform>termina %n partida</numerusform>
            <numerusform>termina %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>win a game</source>
        <translation>gana una partida</translation>
    </message>
    <message>
        <source>win without a hint or an undo</source>
        <translation>gana sin pistas y sin deshacer</translation>
    </message>
    <message>
        <source>win unassisted with each colour</source>
        <translation>gana sin ayuda con cada color</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>logrado: %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>siguiente: %1</translation>
    </message>
</context>
<context>
    <name>UndoDialog</name>
    <message>
        <source>undo?</source>
        <translation>¿deshacer?</translation>
    </message>
    <message>
        <source>Take back the last move, or the last move of each side.</source>
        <translation>Retira la última jugada, o la última de cada bando.</translation>
    </message>
    <message>
        <source>This takes back your last move and the computer’s reply.</source>
        <translation>Se retiran tu última jugada y la respuesta de la máquina.</translation>
    </message>
    <message>
        <source>This takes back the last move.</source>
        <translation>Se retira la última jugada.</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>1 jugada</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>deshacer</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>2 jugadas</translation>
    </message>
    <message>
        <source>cancel</source>
        <translation>cancelar</translation>
    </message>
</context>
<context>
    <name>ViewerPage</name>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>play on</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>girar</translation>
    </message>
    <message>
        <source>share</source>
        <translation>compartir</translation>
    </message>
    <message>
        <source>review</source>
        <translation>análisis</translation>
    </message>
</context>
<context>
    <name>Volumes</name>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>music</source>
        <translation>música</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>efectos</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>replay</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>back</source>
        <translation>atrás</translation>
    </message>
    <message>
        <source>watch again</source>
        <translation>ver otra vez</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>velocidad ×%1</translation>
    </message>
</context>
<context>
    <name>WhoseSideDialog</name>
    <message>
        <source>which side was yours?</source>
        <translation>¿con qué color jugabas?</translation>
    </message>
    <message>
        <source>practise</source>
        <translation>repasar</translation>
    </message>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to practise</source>
        <translation>
            <numerusform>%n error que repasar</numerusform>
            <numerusform>%n errores que repasar</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing to practise</source>
        <translation>nada que repasar</translation>
    </message>
</context>
<context>
    <name>WordBookPage</name>
    <message>
        <source>a to z</source>
        <translation>de la a a la z</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>por puntos</translation>
    </message>
    <message>
        <source>most played</source>
        <translation>más jugadas</translation>
    </message>
    <message>
        <source>word book</source>
        <translation>cuaderno</translation>
    </message>
    <message>
        <source>Part of your word book could not be read, and has been set aside: %1</source>
        <translation>Parte de tu cuaderno no se pudo leer y se ha apartado: %1</translation>
    </message>
    <message>
        <source>a blank page</source>
        <translation>una página en blanco</translation>
    </message>
    <message>
        <source>Every word that you play is kept here, with its meaning.</source>
        <translation>Cada palabra que juegas se guarda aquí, con su significado.</translation>
    </message>
    <message>
        <source>different words</source>
        <translation>palabras distintas</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>words played</source>
        <translation>palabras jugadas</translation>
    </message>
    <message>
        <source>search</source>
        <translation>buscar</translation>
    </message>
    <message>
        <source>order: %1</source>
        <translation>orden: %1</translation>
    </message>
    <message>
        <source>None of your words has those letters.</source>
        <translation>Ninguna de tus palabras tiene esas letras.</translation>
    </message>
    <message>
        <source>back to the menu</source>
        <translation>volver al menú</translation>
    </message>
    <message>
        <source>export as CSV</source>
        <translation>exportar como CSV</translation>
    </message>
    <message>
        <source>save as</source>
        <translation>guardar como</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>The file could not be saved: %1</source>
        <translation>No se pudo guardar el archivo; prueba en otra carpeta. Detalle: %1</translation>
    </message>
</context>
<context>
    <name>WordLine</name>
    <message>
        <source>a lock is in the way</source>
        <translation>un candado cierra el paso</translation>
    </message>
    <message>
        <source>drag across a word, or swap two tiles</source>
        <translation>traza una palabra o cambia dos fichas</translation>
    </message>
    <message>
        <source>%1 × quality %2</source>
        <translation>%1 × calidad %2</translation>
    </message>
    <message>
        <source>+%L1</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>slide the marked tile along the arrow</source>
        <translation>desliza la ficha marcada por la flecha</translation>
    </message>
    <message>
        <source>it is in the green frame</source>
        <translation>está en el marco verde</translation>
    </message>
</context>
<context>
    <name>WordMongerCard</name>
    <message>
        <source>continue · level %1 · %L2</source>
        <translation>continuar · nivel %1 · %L2</translation>
    </message>
    <message>
        <source>slide, spell, survive</source>
        <translation>desliza, forma, sobrevive</translation>
    </message>
    <message>
        <source>today’s board is waiting</source>
        <translation>te espera el tablero de hoy</translation>
    </message>
</context>
<context>
    <name>WordMongerMenu</name>
    <message>
        <source>play</source>
        <translation>jugar</translation>
    </message>
    <message>
        <source>level %1 · %L2</source>
        <translation>nivel %1 · %L2</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>récords</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>reglas</translation>
    </message>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>Your saved run could not be read, and has been set aside: %1</source>
        <translation>Tu partida guardada no se pudo leer y se ha apartado. Detalle en inglés: %1</translation>
    </message>
    <message>
        <source>carry on?</source>
        <translation>¿continuar?</translation>
    </message>
    <message>
        <source>You have a run in progress. A new game ends it.</source>
        <translation>Tienes una partida en curso. Si empiezas otra, se termina.</translation>
    </message>
    <message>
        <source>resume</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nueva partida</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>daily board</source>
        <translation>tablero del día</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>relaxed</source>
        <translation>tranquilo</translation>
    </message>
    <message>
        <source>replays</source>
        <translation>repeticiones</translation>
    </message>
    <message>
        <source>word book</source>
        <translation>cuaderno</translation>
    </message>
</context>
<context>
    <name>WordMongerOptions</name>
    <message>
        <source>options</source>
        <translation>opciones</translation>
    </message>
    <message>
        <source>help</source>
        <translation>ayuda</translation>
    </message>
    <message>
        <source>tutorial</source>
        <translation>tutorial</translation>
    </message>
    <message>
        <source>When this is on, your next new game starts by showing you the moves.</source>
        <translation>Si está activado, tu próxima partida nueva empieza enseñándote a jugar.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>intermediate</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>takes what it sees, and plans nothing</source>
        <translation>come lo que ve, sin planes</translation>
    </message>
    <message>
        <source>spots forks and simple traps</source>
        <translation>ve horquillas y trampas simples</translation>
    </message>
    <message>
        <source>looks three moves ahead</source>
        <translation>calcula tres jugadas</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blancas</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negras</translation>
    </message>
    <message>
        <source>white to move</source>
        <translation>juegan blancas</translation>
    </message>
    <message>
        <source>black to move</source>
        <translation>juegan negras</translation>
    </message>
    <message>
        <source>white wins</source>
        <translation>ganan blancas</translation>
    </message>
    <message>
        <source>black wins</source>
        <translation>ganan negras</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Checkmate on move %L1.</source>
        <translation>Jaque mate en la jugada %L1.</translation>
    </message>
    <message>
        <source>Stalemate: no legal move, and no check.</source>
        <translation>Rey ahogado: sin jugada legal y sin jaque.</translation>
    </message>
    <message>
        <source>Neither side has enough pieces left to mate.</source>
        <translation>Ningún bando tiene piezas suficientes para dar mate.</translation>
    </message>
    <message>
        <source>Fifty moves without a capture or a pawn move.</source>
        <translation>Cincuenta jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición se dio tres veces.</translation>
    </message>
    <message>
        <source>Both sides agreed to a draw.</source>
        <translation>Los dos bandos acordaron tablas.</translation>
    </message>
    <message>
        <source>Black resigned.</source>
        <translation>Las negras abandonaron.</translation>
    </message>
    <message>
        <source>White resigned.</source>
        <translation>Las blancas abandonaron.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Espera tu turno.</translation>
    </message>
    <message>
        <source>Type a move such as e4, Nf3, g1f3 or O-O.</source>
        <translation>Escribe una jugada como e4, Nf3, g1f3 u O-O.</translation>
    </message>
    <message>
        <source>That move is not legal here.</source>
        <translation>Esa jugada no es legal aquí.</translation>
    </message>
    <message>
        <source>Your king would be in check.</source>
        <translation>Tu rey quedaría en jaque.</translation>
    </message>
    <message>
        <source>Several pieces fit. Say which, as in Nbd2.</source>
        <translation>Valen varias piezas. Di cuál, como en Nbd2.</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <comment>a piece and two squares</comment>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>captura %1</translation>
    </message>
    <message>
        <source>castled</source>
        <translation>enroque</translation>
    </message>
    <message>
        <source>becomes %1</source>
        <translation>promociona a %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>novice</source>
        <translation>novato</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>aprendiz</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>experto</translation>
    </message>
    <message>
        <source>master</source>
        <translation>maestro</translation>
    </message>
    <message>
        <source>match me</source>
        <translation>a mi nivel</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>motor</translation>
    </message>
    <message>
        <source>has just learnt the moves</source>
        <translation>acaba de aprender a mover</translation>
    </message>
    <message>
        <source>often overlooks a threat</source>
        <translation>a menudo no ve una amenaza</translation>
    </message>
    <message>
        <source>plays like a strong club player</source>
        <translation>juega como un buen jugador de club</translation>
    </message>
    <message>
        <source>full strength, and no mercy</source>
        <translation>toda su fuerza, y sin piedad</translation>
    </message>
    <message>
        <source>follows your results, game by game</source>
        <translation>sigue tus resultados, partida a partida</translation>
    </message>
    <message>
        <source>another chess program on this computer</source>
        <translation>otro programa de ajedrez de este equipo</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no clock</comment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>no clock</source>
        <translation>sin reloj</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>plus %n second(s) a move</source>
        <translation>
            <numerusform>más %n segundo por jugada</numerusform>
            <numerusform>más %n segundos por jugada</numerusform>
        </translation>
    </message>
    <message>
        <source>Time ran out, but the other side could never have mated.</source>
        <translation>Se agotó el tiempo, pero el otro bando no podía dar mate.</translation>
    </message>
    <message>
        <source>Black ran out of time.</source>
        <translation>A las negras se les agotó el tiempo.</translation>
    </message>
    <message>
        <source>White ran out of time.</source>
        <translation>A las blancas se les agotó el tiempo.</translation>
    </message>
</context>
</TS>
