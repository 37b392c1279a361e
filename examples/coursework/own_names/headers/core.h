#ifndef CORE_H
#define CORE_H

class Core;
void play(Core &core);

#endif
