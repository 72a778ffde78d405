export default `
1. Which gas do plants take in to make their food?
Carbon dioxide | Oxygen | Nitrogen | Helium
In photosynthesis, plants use light to turn carbon dioxide and water into sugar.

2. What causes the Earth’s seasons?
The tilt of its axis | Its distance from the Sun | The pull of the Moon | Changes inside the Sun
The half that leans toward the Sun gets longer days and more direct light.

3. Which gas makes up most of the air?
Nitrogen | Oxygen | Carbon dioxide | Hydrogen
Air is about 78% nitrogen and 21% oxygen.

4. Which part of a cell holds most of its DNA?
Nucleus | Membrane | Cytoplasm | Vacuole
The nucleus stores the instructions for building and running the cell.

5. Which kind of rock forms when lava cools?
Igneous | Sedimentary | Metamorphic | Chalk
Igneous comes from the Latin word for fire. Basalt is one example.

6. Sound cannot travel through which of these?
Empty space | Seawater | Solid steel | Cold air
Sound needs particles to pass its vibrations along, and a vacuum has none.

7. What is the main job of red blood cells?
Carrying oxygen | Fighting germs | Digesting food | Making blood clot
They hold hemoglobin, which picks up oxygen in the lungs.

8. In a solar eclipse, what blocks our view of the Sun?
The Moon | The Earth’s shadow | Venus | Thick clouds
The Moon passes between the Sun and the Earth and casts its shadow on us.

9. Which two elements make up water?
Hydrogen and oxygen | Helium and oxygen | Carbon and hydrogen | Nitrogen and hydrogen
Each water molecule has two hydrogen atoms and one oxygen atom.

10. What is the best way to get the salt back out of salt water?
Evaporate the water | Use a paper filter | Use a magnet | Use a fine sieve
Dissolved salt slips through a filter, but it stays behind when the water dries up.

11. What is the main cause of ocean tides?
The Moon’s gravity | Strong winds | Earthquakes | Rivers flowing in
The Moon’s pull stretches the oceans into bulges as the Earth turns.

12. Why does a straw look bent in a glass of water?
Refraction | Reflection | Evaporation | Magnetism
Light changes direction as it passes from water into air.

13. Where are most of the nutrients in food taken into the blood?
Small intestine | Large intestine | Stomach | Esophagus
Its lining has millions of tiny fingers, called villi, that soak up nutrients.

14. Which planet has the hottest surface?
Venus | Mercury | Mars | Earth
Mercury is nearer the Sun, but the thick air of Venus traps far more heat.

15. Which of these liquids is an acid?
Lemon juice | Soapy water | Pure water | Seawater
Acids have a pH below 7. Citric acid gives lemons their sour taste.

16. You stir 10 g of sugar into 100 g of water until it vanishes. What is the mass now?
110 g | 90 g | 100 g | 105 g
The sugar has only spread out. Dissolving does not destroy any matter.

17. What is the job of decomposers?
Breaking down dead things | Making food from sunlight | Hunting other animals | Carrying pollen
Fungi and bacteria return the nutrients in dead things to the soil.

18. Two bulbs are on one loop with a battery. One bulb is taken out, leaving a gap. What does the other do?
It goes out | It gets brighter | It gets dimmer | It stays the same
Current needs a complete loop. In a series circuit, one gap stops it everywhere.

19. What kind of energy does a moving ball have because it moves?
Kinetic | Potential | Chemical | Nuclear
Kinetic energy is the energy of motion. It grows as the ball speeds up.

20. What is the Milky Way?
A galaxy | A comet | A constellation | A solar system
It is our home galaxy. The Sun is one of its many billions of stars.

21. Which organs filter the blood and make urine?
Kidneys | Lungs | Intestines | Tonsils
Your two kidneys remove waste and extra water from the blood.

22. What does iron need in order to rust?
Water and oxygen | Heat and light | Oil and air | Salt and sunlight
Paint and oil stop rust by keeping water and air away from the iron.

23. You are testing whether light helps seedlings grow. What should differ between the pots?
Only the light | Only the water | The light and the soil | Everything
A fair test changes one thing at a time, so you know what caused the result.

24. Why does ice float on water?
It is less dense | It is colder | It is harder | It is more slippery
Water expands as it freezes, so ice has less mass for its size.

25. An astronaut goes to the Moon. What happens to her mass and weight?
Only her weight drops | Only her mass drops | Both of them drop | Neither one changes
Mass is how much matter she has. Weight is gravity’s pull, which is weaker there.

26. What makes a guitar string play a higher note?
Vibrating faster | Vibrating slower | Being longer | Being looser
Pitch depends on vibrations per second. Short, tight strings vibrate faster.

27. Which blood vessels carry blood away from the heart?
Arteries | Veins | Tendons | Bronchi
Arteries carry blood away, and veins bring it back. Remember A for away.

28. Why does a red apple look red in white light?
It reflects red light | It absorbs red light | It makes red light | It bends blue light
White light holds every color. The apple soaks up most of the others.

29. How does a vaccine protect you?
It trains your immune system | It kills germs on your skin | It makes your blood thicker | It cools your body down
Your body learns to spot a germ, so it can fight the real one quickly.

30. Which living animals are the closest relatives of Tyrannosaurus rex?
Birds | Lizards | Crocodiles | Turtles
Birds descend from small two-legged dinosaurs, many of which had feathers.
`;
