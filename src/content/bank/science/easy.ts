export default `
1. What does a tadpole grow into?
A frog | A fish | A snake | A turtle
A tadpole grows legs and loses its tail as it turns into a frog.

2. Which part of a plant takes in water from the soil?
Roots | Leaves | Petals | Seeds
Roots soak up water. They also hold the plant in place.

3. What does ice turn into when it melts?
Water | Snow | Salt | Glass
Ice is frozen water. Warmth turns it back into a liquid.

4. How many legs does an insect have?
6 | 4 | 8 | 10
Insects have 6 legs. Spiders have 8, so they are not insects.

5. Which of these will a magnet pull?
An iron nail | A wooden stick | A paper cup | A glass bead
Magnets pull iron. They do not pull wood, paper or glass.

6. What is the Sun?
A star | A planet | A moon | A comet
The Sun is a star. It looks big because it is the closest one to us.

7. What do fish use to breathe under water?
Gills | Fins | Scales | Tails
Gills take oxygen out of the water as it flows past.

8. Which body part pumps your blood?
Heart | Brain | Lungs | Stomach
Your heart is a muscle. Each beat pushes blood around your body.

9. Which of these is alive?
An oak tree | A rock | A cloud | A robot
Living things grow, need water and make young. Trees do all three.

10. Which animal has feathers?
A penguin | A bat | A bee | A seal
All birds have feathers, even birds that cannot fly.

11. What makes a shadow?
Blocking light | Blowing wind | Cold air | Making a sound
Light cannot go through you, so it leaves a dark shape behind you.

12. What hatches from a butterfly’s egg?
A caterpillar | A tiny butterfly | An earthworm | A moth
The caterpillar eats and grows. Later it changes into a butterfly.

13. What pulls a dropped ball to the ground?
Gravity | Wind | Magnets | Sunlight
Gravity pulls things toward the middle of the Earth.

14. What are clouds made of?
Tiny water drops | Soft cotton | Smoke from fires | White sand
When the drops join up and get heavy, they fall as rain.

15. Which animal eats mostly grass?
Zebra | Lion | Shark | Eagle
Animals that eat plants are called herbivores.

16. Which of these floats on water?
A cork | A coin | A key | A marble
Cork is full of tiny air pockets, so it is light for its size.

17. What do bees collect to make honey?
Nectar | Leaves | Mud | Seeds
Nectar is a sweet juice that flowers make.

18. Which bone keeps your brain safe?
Skull | Rib | Hip | Kneecap
Your skull is like a hard helmet around your brain.

19. Why do we have day and night?
The Earth spins | The Sun turns off | Clouds hide the Sun | The Moon grows
It is day when your side of the Earth faces the Sun.

20. What is paper mostly made from?
Trees | Rocks | Sand | Wool
Wood is mashed with water, then pressed flat and dried.

21. Which animal feeds its babies milk?
Whale | Hen | Frog | Crocodile
Whales are mammals, like us. Mammal mothers make milk.

22. What does a thermometer tell you?
How hot it is | How late it is | How windy it is | How far it is
A thermometer shows temperature. A higher number means hotter.

23. What is wind?
Moving air | Falling water | Cold light | Thin smoke
You cannot see air, but you can feel it when it moves.

24. What do you need to make a rainbow?
Sun and rain | Wind and snow | Ice and mud | Dust and wind
Raindrops split sunlight into all of its colors.

25. Which sense tells you that a kitten is soft?
Touch | Taste | Smell | Hearing
Your skin can feel if things are soft, rough, hot or cold.

26. Why is it good for a polar bear to have thick fur?
To stay warm | To run fast | To hear well | To stay cool
Thick fur traps warm air next to the skin, like a coat.

27. Which of these is a liquid?
Milk | Ice | Wood | Air
A liquid can be poured. It takes the shape of its cup.

28. What can grow from an acorn?
An oak | A pine | A rose | A mushroom
An acorn holds a seed, with food inside for the baby oak tree.

29. Which animal hunts mostly at night?
Owl | Cow | Eagle | Sheep
Owls have big eyes and sharp ears to find food in the dark.

30. Which of these makes its own light?
A firefly | The Moon | A mirror | A diamond
A firefly glows by itself. The others only bounce light back.
`;
