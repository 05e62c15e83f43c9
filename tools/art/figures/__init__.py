"""People and hands: distance fields posed from data, ray-marched and packed. See docs/figures.md.

data/      who the people are, what they wear and hold, their poses and actions
sculpt/    the C that shapes, lights and renders them
catalogue  reads the data          poses    layers named poses      gait     the walk cycle
rig        poses a whole body      hands    poses a hand            props    assembles props
model      collects parts          camera   views a model           space    vectors and frames
shots      renders an action       palette  reduces its colours     packing  writes the files
native     compiles sculpt/        preview  draws contact sheets    generate rebuilds what changed
"""
