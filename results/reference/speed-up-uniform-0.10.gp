# From pivot, which does not replace this file once it is edited: 0d4b2390d672159f
# To draw the plot again, run: gnuplot speed-up-uniform-0.10.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.10.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.10.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        7.13992     6.04483     8.15199
7        18.2115     16.5728     22.807
10       46.8547     32.6384     52.246
14       102.921     98.3374     110.237
20       166.667     108.657     193.485
28       260.131     240.996     313.017
40       406.863     380.718     481.287
56       586.957     529.394     719.275
75       594.595     567.162     665.115
100      836.237     796.081     939.579
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        7.88636     7.24064     8.55274
7        13.9882     11.6111     19.5029
10       29.4679     24.7949     42.347
14       98.9201     96.2355     107.767
20       168.896     159.209     195.902
28       284.286     266.242     323.255
40       425.641     384.84      486.186
56       669.421     578.984     718.012
75       622.642     584.719     657.22
100      562.061     450.275     835.452
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        6.48598     5.85982     6.92219
7        14.9134     13.1477     16.4629
10       27.7992     26.1566     28.5244
14       46.9744     25.5138     50.529
20       15.2568     5.78619     16.1734
28       17.3043     9.49657     18.3102
40       19.213      16.8642     21.5881
56       21.039      15.0481     22.3498
75       18.75       15.712      19.8986
100      19.5122     17.0168     20.1151
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        4.04901     3.82388     4.37525
7        7.89167     5.92219     8.2419
10       10.4854     8.48038     10.7821
14       15.3691     8.8576      16.6319
20       23.1121     21.9795     25.7547
28       29.3944     21.1068     32.4608
40       37.0536     23.9975     41.1141
56       43.3155     33.4829     45.8988
75       26.4        25.5727     27.1834
100      30.9677     26.0806     31.8307
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        3.58101     3.32288     3.93475
7        7.39844     6.7879      7.61248
10       10.8        9.80903     11.3844
14       15.473      14.6683     17.2367
20       22.9025     21.9084     25.8911
28       35.2837     30.035      36.48
40       47.3744     42.3684     50.7497
56       57.4468     51.4898     72.6693
75       80          73.7364     85.9193
100      78.6885     69.614      102.203
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.58714     0.549799    0.62712
7        0.588199    0.559083    0.619703
10       0.563969    0.555674    0.580597
14       0.391453    0.38392     0.409571
20       0.520619    0.486755    0.56486
28       0.610429    0.53949     0.635533
40       0.662939    0.644572    0.720457
56       0.692308    0.612419    0.751723
75       0.670051    0.652494    0.696074
100      0.679887    0.661853    0.687818
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.18836     1.1429      1.30346
7        1.34136     1.24151     1.41518
10       1.22727     1.21444     1.30162
14       1.16244     1.08496     1.19658
20       1.09307     1.0048      1.19594
28       1.05291     0.989223    1.09861
40       1.0533      0.985685    1.11109
56       1.03053     0.981253    1.11712
75       0.94964     0.931555    0.992885
100      0.956175    0.932285    0.991685
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.948087    0.873713    0.987035
7        0.928431    0.875921    0.955697
10       0.93913     0.917212    0.953433
14       0.950207    0.905746    0.973083
20       0.935185    0.896507    1.00408
28       0.956731    0.902576    1.01388
40       0.988095    0.953413    1.04958
56       0.952941    0.903462    1.04226
75       0.90411     0.900004    0.9617
100      0.944882    0.889733    0.964122
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.10' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.26761 : 1347.9]
set ytics ('1×' 1, '10×' 10, '100×' 100, '1000×' 1000)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.81621 : 1.5149]
set ytics ('0.9×' 0.9, '1×' 1, '1.1×' 1.1, '1.2×' 1.2, '1.3×' 1.3, '1.4×' 1.4, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
